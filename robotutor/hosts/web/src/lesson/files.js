// Files to and from Python, which takes their bytes as base64.

const SECONDS_TO_SAVE = 60;

/** @param {File} file @param {number} mostBytes @returns {Promise<[string, string]>} */
export function readFile(file, mostBytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result).split(",")[1] ?? ""]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, mostBytes + 1));
  });
}

/** @param {{name: string, content: string}} file */
export function handOver({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SECONDS_TO_SAVE * 1000);
}
