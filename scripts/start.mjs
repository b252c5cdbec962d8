// Builds the page and serves it on loopback. It takes the options of build.mjs.
import "./build.mjs";
import { runPackage } from "./shell.mjs";

runPackage("vite", "vite", ["preview"]);
