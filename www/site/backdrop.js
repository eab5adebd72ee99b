// A press beside a sheet closes it.

addEventListener('mousedown', ({ target, button, clientX, clientY }) => {
  if (!(target instanceof HTMLDialogElement) || button !== 0 || !target.matches('.sheet')) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
});
