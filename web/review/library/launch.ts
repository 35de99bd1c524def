// Files that the system hands to the installed app: by "Open with", and by its share sheet.

interface LaunchQueue {
  setConsumer(take: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Where the service worker leaves shared files; vite.config.ts has its side. */
const SHARED = "haisai-shared";

async function takeShared(): Promise<File[]> {
  if (!(await caches.has(SHARED))) return [];
  const cache = await caches.open(SHARED);
  const shared = await (await cache.match("shared"))?.formData();
  await caches.delete(SHARED);
  return shared?.getAll("logs").filter((each) => each instanceof File) ?? [];
}

export function takeLaunchedFiles(take: (files: File[]) => void): void {
  (globalThis as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) =>
    take(await Promise.all(files.map((handle) => handle.getFile()))),
  );
  // Only a secure page has caches, and only such a page can be installed.
  takeShared().then(take, () => {});
}
