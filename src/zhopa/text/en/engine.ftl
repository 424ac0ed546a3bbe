engine-about = A Russian card game: shed your cards, and don’t spell the word. It plays with no network.
engine-cut-off = No connection. The download will go on by itself.
engine-one-tab = It runs in one tab at a time, so that your games stay whole.
engine-failed = The game has stopped
engine-failed-about = What was saved is safe. If it happens again, close other tabs or update the browser.
engine-again = Start again
engine-too-old = This browser cannot run the game
engine-too-old-about = Update it, or open the link in another: Chrome 112, Safari 16.4, Firefox 114 or newer. A friend’s room may still open here.
engine-copy = Copy the link
engine-copied = The link is copied.
engine-unsaved = The game is not being saved
engine-unsaved-about =
    { $cause ->
        [full] There is no room on the device. Free some, and it will be saved.
        [newer] Your games are from a newer version. Go online and reload the page.
       *[refused] The browser allows no storage. Keep this tab open: we are still trying. “Move my games”, in the settings, can write them to a file.
    }
engine-forgetful = Safari may erase your games
engine-forgetful-about = It does so after a week with no visit. Add the game to the Home Screen, and take them along with “Move my games”.
