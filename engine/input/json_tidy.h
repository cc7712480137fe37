/* Makes JSON as people write it fit for cJSON, and refuses what cJSON would misread or could not explain. */
#ifndef RS_INPUT_JSON_TIDY_H
#define RS_INPUT_JSON_TIDY_H

#include <stdbool.h>
#include <stddef.h>

/* What is wrong, if `cause` is not NULL, and at which byte. */
typedef struct {
    const char *cause;
    size_t offset;
} rs_json_fault;

/* Blanks out comments and trailing commas and lowers "True", in place so that no offset moves. Checks the order of
 * the tokens, and the limits on depth and on the number of values, which `roomy` doubles. */
rs_json_fault rs_json_tidy(char *text, size_t length, bool roomy);

#endif
