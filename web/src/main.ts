import "@fontsource-variable/inter/wght.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/barlow-condensed/latin-700.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/powers.css";
import { mount } from "svelte";
import { startLanguage } from "$lib/i18n.svelte";
import App from "./shell/App.svelte";

void startLanguage().then(() => mount(App, { target: document.getElementById("app")! }));
