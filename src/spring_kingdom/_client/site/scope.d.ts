/** What the service worker uses of its scope. TypeScript's own list cannot be mixed with the DOM's. */

declare const RELEASE: {
  name: string;
  /** Paths below the site's root. */
  files: string[];
  /** Those of the engine's parts, which releases may share. */
  sizes: Record<string, number | undefined>;
};

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(type: string, listener: (event: ExtendableEvent) => void): void;
}
