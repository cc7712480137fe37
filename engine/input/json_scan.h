/* Splits JSON text into tokens. cJSON builds the tree; this is for what it cannot do: pass over comments, say what is
 * wrong and where, and find a value's place again. */
#ifndef RS_INPUT_JSON_SCAN_H
#define RS_INPUT_JSON_SCAN_H

#include <stddef.h>

/* What a token is. */
typedef enum {
    RS_TOKEN_END,
    RS_TOKEN_FAULT,
    RS_TOKEN_FILLER, /* a comment, or a space that JSON does not know */
    RS_TOKEN_OPEN,
    RS_TOKEN_CLOSE,
    RS_TOKEN_COMMA,
    RS_TOKEN_COLON,
    RS_TOKEN_STRING,
    RS_TOKEN_NUMBER,
    RS_TOKEN_WORD /* true, false or null, in any letter case */
} rs_token_kind;

/* A token, and where it lies. */
typedef struct {
    rs_token_kind kind;
    size_t start, end; /* offsets; a fault lies at `start` */
    const char *fault;
} rs_token;

/* The first token at or after `offset`. */
rs_token rs_json_token(const char *text, size_t length, size_t offset);

#endif
