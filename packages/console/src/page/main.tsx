// The shared styles come first, so that a page's own rules win over them.
import "./styles/index.css";
import { render } from "preact";
import { PAGES } from "./pages.ts";
import { App } from "./shell/app.tsx";

render(<App pages={PAGES} />, document.body.appendChild(document.createElement("div")));
