/** As much of a window as the page's modules touch when they load. Import it before them. */

const events = new EventTarget();

Object.assign(globalThis, {
  window: { name: "" },
  document: { getElementById: () => ({}) },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  MutationObserver: class {
    observe() {}
  },
  matchMedia: () => ({ matches: false }),
});
