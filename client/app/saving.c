#include "app/saving.h"

#include <stdio.h>

#include "export/picture.h"
#include "platform/browser.h"
#include "platform/files.h"

typedef struct {
    char text[48];
} file_name;

static file_name unused_name(const char *extension)
{
    file_name name;
    unsigned number = 0;
    do {
        snprintf(name.text, sizeof name.text, "ringside-%u.%s", ++number, extension);
    } while (rs_link_info(name.text).kind != RS_PATH_MISSING);
    return name;
}

static void tell(rs_app *app, rs_status status, const file_name *name, const rs_error *err)
{
    if (status == RS_OK) {
        if (RS_IN_BROWSER) { rs_browser_save(name->text); }
        rs_app_notify(app, false, "Saved %s", name->text);
    } else {
        rs_app_notify(app, true, "%s", err->text);
    }
}

void rs_save_screenshot(rs_app *app)
{
    const file_name name = unused_name("png");
    rs_error err;
    app->wants_screenshot = false;
    tell(app, rs_save_png(app->window.canvas, name.text, &err), &name, &err);
}

void rs_save_replay(rs_app *app, const rs_session *session)
{
    const file_name name = unused_name("jsonl");
    rs_error err;
    tell(app, rs_session_save(session, name.text, &err), &name, &err);
}
