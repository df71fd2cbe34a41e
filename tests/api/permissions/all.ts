const files = import.meta.glob(['./*.ts', '!./all.ts'], { eager: true });

/** Every feature's rows, as [name, row]. */
export const rows = Object.values(files).flatMap((file) => Object.entries(file.rows ?? {}));
