// Drives dist/ in WebKit, the engine of Safari. Needs WebKitWebDriver and Xvfb; WEBKIT names MiniBrowser.

import { testIn } from "./webdriver/suite.js";

testIn("webkit", process.env.WEBKIT);
