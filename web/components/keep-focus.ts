/** Runs a change that may take the clicked button away, and then leaves the keyboard on the nearest one. */
export function keepingFocus(event: Event, change: () => unknown): void {
  const button = event.currentTarget as HTMLElement;
  const group = button.closest<HTMLElement>("[data-focus-group]");
  const buttons = (): HTMLElement[] => [...(group?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const place = buttons().indexOf(button);
  change();
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const left = group?.isConnected ? buttons() : [];
    (left[place] ?? left.at(-1) ?? document.getElementById("results"))?.focus({ preventScroll: true });
  });
}
