/** What this browser is called in the list of an account's devices. */

// In this order, as a browser also names those that it descends from.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, iPhone: /iPhone/, iPad: /iPad/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };

/** @returns {string} such as "Firefox, Android" */
export function deviceLabel() {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (signs) => Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  );
  return names.join(", ") || "Web";
}
