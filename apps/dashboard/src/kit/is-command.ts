/** Whether a key press is a command, rather than text or part of a dialog. */
export function isCommand({ target, metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  const isBusy =
    target instanceof Element &&
    target.closest('input, textarea, select, [role=dialog], [role=menu]');
  return !(isBusy || metaKey || ctrlKey || altKey);
}
