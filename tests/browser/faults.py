"""Faults that more than one test needs. `mend()` in the page ends each."""

ABORT_EVERY_WRITE = """() => {
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    this.mode === "readwrite" ? this.abort() : commit.call(this);
  };
  window.mend = () => { IDBTransaction.prototype.commit = commit };
}"""

FILL_THE_NOTES = """() => {
  for (const area of [localStorage, sessionStorage]) {
    for (let size = 1 << 23, key = 0; size; ) {
      try { area.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
    }
  }
}"""
