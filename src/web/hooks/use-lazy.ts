import { useState } from "preact/hooks";

export interface Lazy<Module> {
  /** Present from when it has loaded until `close`. */
  module?: Module;
  failed?: boolean;
  open(): void;
  close(): void;
}

/** A part of the page whose script is downloaded only when someone opens it. */
export function useLazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  const [state, setState] = useState<{ module?: Module; failed?: boolean }>({});
  function open(): void {
    load().then(
      (module) => setState({ module }),
      () => setState({ failed: true }),
    );
  }
  return { ...state, open, close: () => setState({}) };
}
