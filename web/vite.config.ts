import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the page works at any path.
  base: "./",
  build: { modulePreload: false, assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
});
