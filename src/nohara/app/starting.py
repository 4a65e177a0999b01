"""What `static/tables-worker.js` calls once Python is running."""

import gc

from nohara.app import precompiled
from nohara.app.application import Application
from nohara.app.browser import Browser
from nohara.app.pictures import Pictures
from nohara.table import assets


async def start(browser: Browser) -> Application:
    precompiled.load()
    application = Application(browser)
    pictures = Pictures(browser, application.photos.urls)
    assets.picture_url, assets.photo_url = pictures.url, pictures.photo_url
    await application.start()
    # What has been loaded by now is never garbage.
    gc.freeze()
    gc.enable()
    return application
