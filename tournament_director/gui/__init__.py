"""The Qt windows, in layers: kit, services, dialogs and tv, pages, shell, app."""
