// Drives dist/ in Firefox. Needs geckodriver on the PATH; FIREFOX names the browser.

import { testIn } from "./webdriver/suite.js";

testIn("firefox", process.env.FIREFOX);
