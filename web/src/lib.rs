//! The cockpit page and the JavaScript API.
