//! Whether the desktop is light or dark, where the toolkit cannot tell: on X11 and Wayland.
//!
//! The desktop portal knows. It is asked at the start and whenever the player comes back to the
//! window, so nothing runs while the game is idle.

use std::process::Command;

use eframe::egui::{Context, Event, Theme};

/// Call this in every frame.
pub fn follow(ctx: &Context) {
    if cfg!(any(windows, target_os = "macos")) {
        return;
    }
    let came_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
    if came_back || ctx.cumulative_pass_nr() == 0 {
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            if let Some(theme) = ask_portal() {
                ctx.options_mut(|options| options.fallback_theme = theme);
                ctx.request_repaint();
            }
        });
    }
}

fn ask_portal() -> Option<Theme> {
    let reply = Command::new("dbus-send")
        .args(["--session", "--print-reply=literal", "--reply-timeout=2000"])
        .args(["--dest=org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"])
        .arg("org.freedesktop.portal.Settings.Read")
        .args(["string:org.freedesktop.appearance", "string:color-scheme"])
        .output()
        .ok()?;
    // The reply ends with 0 for no preference, 1 for dark or 2 for light.
    match str::from_utf8(&reply.stdout).ok()?.split_whitespace().next_back()? {
        "1" => Some(Theme::Dark),
        _ => Some(Theme::Light),
    }
}
