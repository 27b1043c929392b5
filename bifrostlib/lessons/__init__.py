"""The guided lesson that `Bifrost.lessons` offers."""
