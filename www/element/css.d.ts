/** `style.css`, minified, as text. See `scripts/bundle`. */
declare module 'element.css' {
  const text: string;
  export default text;
}
