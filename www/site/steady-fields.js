// WebKit resets a field with `autocomplete="off"` as Back restores its page, so what each holds becomes its default.

addEventListener('pagehide', () => {
  for (const input of document.querySelectorAll('input')) [input.defaultValue, input.defaultChecked] = [input.value, input.checked];
  for (const option of document.querySelectorAll('option')) option.defaultSelected = option.selected;
});
