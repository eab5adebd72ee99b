# Shared set-up, sourced by the other scripts. Tools go into a cache folder, never a system one.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${COIL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/coil}"
web_path="$cache/cargo/bin:$cache/conda/bin:$PATH"
wasm_target=wasm32-unknown-unknown
# Trunk takes only `true` or `false` here, where the convention is any text.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

fail() {
  echo "coil: $1" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

wasm_flags=(
  # Panic messages name source files, which must not give away the builder's home folder.
  "--remap-path-prefix=$HOME=~"
  -Ctarget-feature=+simd128
  # With this much inlining, level z is as quick as the profile's own s, and over 20 kB smaller.
  -Cllvm-args=-inline-threshold=40
  # These loop and load optimisations suit a real processor. In wasm they cost 4 kB and gain no speed.
  "-Cllvm-args=-disable-lsr -enable-pre=false -enable-load-pre=false -disable-licm-promotion -licm-mssa-optimization-cap=0"
  # The data lies after the stack, and an address under 1 MiB is a byte shorter.
  -Clink-arg=-zstack-size=786432
  # wasm-opt sorts functions by name. These names hold the type arguments, and so put like code together for gzip.
  -Csymbol-mangling-version=v0
)

# Runs a command with the tools that build for the browser. Native builds keep the user's own Rust.
# Cargo does not split this form of its flags at spaces.
web() {
  PATH="$web_path" CARGO_PROFILE_WASM_OPT_LEVEL=z CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f'; echo "${wasm_flags[*]}")" "$@"
}

has_wasm_target() { [ -d "$(web rustc --print target-libdir --target $wasm_target)" ]; }

install_from_conda() {
  echo "coil: installing Rust for WebAssembly and Trunk into $cache" >&2
  micromamba create --quiet --yes --prefix "$cache/conda" --channel conda-forge \
    rust=1.96.0 rust-std-$wasm_target=1.96.0 trunk=0.21.14 binaryen=121
}

set_up_node() {
  has npm || fail "Node.js 20.19 or later is missing: get it from https://nodejs.org"
  # These are the releases that ESLint and Vite run on.
  case $(node --version) in
    v?.* | v1?.* | v20.?.* | v20.1[0-8].* | v21.* | v22.?.* | v22.1[0-2].* | v23.*)
      fail "Node.js $(node --version) is too old: get 20.19, 22.13, 24 or later from https://nodejs.org" ;;
  esac
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

set_up_web() {
  has cargo || fail "Rust is missing: get it from https://rustup.rs"
  has cc || fail "a C linker is missing: install build-essential, or on macOS run xcode-select --install"
  set_up_node

  has_wasm_target || rustup target add $wasm_target 2>/dev/null || true
  if ! { has_wasm_target && web has trunk; } && has micromamba; then install_from_conda; fi
  has_wasm_target || fail "Rust's WebAssembly target is missing: run rustup target add $wasm_target"
  # The libdeflate in Trunk's lockfile names a CPU feature that GCC 16 has dropped, unless this macro is set.
  web has trunk || CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo install trunk --version 0.21.14 --locked --root "$cache/cargo"

  local bindgen
  bindgen=$(sed -n 's/^wasm-bindgen = { version = "=\([^"]*\)".*/\1/p' Cargo.toml)
  if [ "$(web wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    echo "coil: building wasm-bindgen $bindgen, once; this takes a few minutes" >&2
    # It runs for a second a build, so optimising it would cost more than it saves.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet wasm-bindgen-cli \
      --version "$bindgen" --bin wasm-bindgen --root "$cache/cargo"
  fi
  web cargo fetch --locked --quiet
}
