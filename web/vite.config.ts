import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const server = `http://127.0.0.1:${process.env.CLIXHALL_PORT ?? "8421"}`;

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { $lib: here("src/lib"), $components: here("src/components") } },
  build: {
    outDir: process.env.CLIXHALL_STATIC ?? here("../src/clixhall/server/static"),
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy allows no data: fonts
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
  },
  server: { proxy: { "/api": { target: server, ws: true }, "/openapi.json": server } },
  test: { include: ["src/**/*.test.ts"] },
});
