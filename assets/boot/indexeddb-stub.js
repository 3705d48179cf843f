// PyScript opens IndexedDB before it starts Python, and hangs if storage is blocked. It keeps only
// packages and mounted folders there, and the site has neither, so it always gets empty stubs.
// Any other database is opened by the browser. Returns a function that removes the stubs.
function stubPyScriptDatabases() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const open = (name, ...rest) =>
    name.startsWith("IDBMap/")
      ? succeed({ transaction: () => ({ objectStore: () => store }), close() {} })
      : (real.get?.call(window) ?? real.value).open(name, ...rest);
  Reflect.defineProperty(window, "indexedDB", { value: { open }, configurable: true });
  return () =>
    real ? Reflect.defineProperty(window, "indexedDB", real) : delete window.indexedDB;
}
