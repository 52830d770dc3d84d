#!/usr/bin/env -S gjs -m
// A WebKit window for WebKitWebDriver, with its storage in the folder that the argument names.
// WebKit's own MiniBrowser keeps nothing while it is driven, so it cannot show a restart.

import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

Gtk.init(null);
const [profile] = programArgs;
const context = WebKit.WebContext.new_with_website_data_manager(
  new WebKit.WebsiteDataManager({ base_data_directory: profile, base_cache_directory: profile }),
);
context.set_automation_allowed(true);

const view = new WebKit.WebView({ web_context: context, is_controlled_by_automation: true });
const window = new Gtk.Window({ default_width: 800, default_height: 900, child: view });
window.show_all();
view.grab_focus();
view.connect("close", () => Gtk.main_quit());

context.connect("automation-started", (_, session) => {
  const application = new WebKit.ApplicationInfo();
  application.set_name("Isomines tests");
  session.set_application_info(application);
  session.connect("create-web-view", () => view);
});
Gtk.main();
