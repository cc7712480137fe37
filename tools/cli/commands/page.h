/* The commands' ways of writing a page. A build with no client has none, and nor has the page's own program. */
#ifndef RS_TOOLS_PAGE_H
#define RS_TOOLS_PAGE_H

#include "command.h"
#include "platform/path.h"
#include "ringside/batch.h"

/* Whether --output names a page. */
static inline bool rs_page_asked_for(const rs_arguments *arguments)
{
    const char *output = rs_given_text(arguments, "--output", "");
    return rs_path_has_extension(output, ".html") || rs_path_has_extension(output, ".htm");
}

/* Call the rest only `if (RS_WITH_PAGES)`. */

/* Writes the operands of `export`: battles, logs and presentations. */
rs_status rs_export_page(const rs_arguments *arguments, rs_error *err);

#if RS_WITH_CLIENT
#include "hud/hud.h"

/* Writes the two battles of `diff`, with the still that `hud` shows. */
rs_status rs_export_diff_page(const rs_arguments *arguments, const rs_hud *hud, rs_error *err);
#endif

/* The report of `verify`. */
typedef struct rs_report_page rs_report_page;

/* The caller owns *out, which is NULL on failure. */
rs_status rs_report_page_new(const rs_arguments *arguments, rs_report_page **out, rs_error *err);
void rs_report_page_add(rs_report_page *report, const rs_result *result);

/* Writes it, and frees it. */
rs_status rs_report_page_finish(rs_report_page *report, rs_error *err);

#endif
