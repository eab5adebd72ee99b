// Runs before a page asks for any file. Some hosts serve `/coil/` as `/coil`, or `editor.html` as `editor/`,
// from where no relative address is right. A redirect could go round in circles with the host's own.

const { page = '' } = document.currentScript?.dataset ?? {};
const { pathname, search, hash } = location;
const isFolderWithoutSlash = page === 'index' && !/(\/(index)?|\.html?)$/.test(pathname);
const isFileAsFolder = page !== 'index' && pathname.endsWith(`/${page}/`);

if (isFolderWithoutSlash || isFileAsFolder) {
  history.replaceState(history.state, '', location.origin + (isFileAsFolder ? `${pathname.slice(0, -1)}.html` : `${pathname}/`) + search + hash);
}

export {};
