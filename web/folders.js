// Lists the files in what was dropped on the page, which may hold folders.

window.dungeonGameFolders = (() => {
  /** @param {FileSystemDirectoryEntry} folder */
  async function entriesOf(folder) {
    const reader = folder.createReader();
    /** @type {FileSystemEntry[]} */
    const entries = [];
    // A reader gives its entries in batches, and an empty one at the end.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return entries;
      entries.push(...batch);
    }
  }

  /** @param {FileSystemEntry} entry @param {number} most @param {[string, File][]} found */
  async function collect(entry, most, found) {
    if (found.length > most || entry.name.startsWith(".")) return;
    if (entry.isDirectory) {
      const folder = /** @type {FileSystemDirectoryEntry} */ (entry);
      for (const inner of await entriesOf(folder)) await collect(inner, most, found);
    } else {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      found.push([
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => file.file(resolve, reject)),
      ]);
    }
  }

  /** @type {Window["dungeonGameFolders"]["filesIn"]} */
  function filesIn(dropped, most) {
    // The items can be read only during the drop event.
    const items = [...dropped.items].filter((item) => item.kind === "file");
    const tops = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    if (tops.length < 2 && !tops[0]?.entry?.isDirectory) return undefined;
    return (async () => {
      /** @type {[string, File][]} */
      const found = [];
      for (const { entry, file } of tops) {
        if (entry) await collect(entry, most, found);
        else if (file) found.push([file.name, file]);
      }
      return found;
    })();
  }

  return { filesIn };
})();
