export function wakeCells() {}
