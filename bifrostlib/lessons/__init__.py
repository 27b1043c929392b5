"""The guided lesson, which `Bifrost.lessons` loads on demand."""
