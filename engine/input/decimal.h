/* Exact decimals as spreadsheets spell them in any locale: 1200.5, 1200,5, 1,200.5, 1.200,5, 1 200,5, 1.2005E3. */
#ifndef RS_INPUT_DECIMAL_H
#define RS_INPUT_DECIMAL_H

#include <stdint.h>

/* What came of reading one. */
typedef enum {
    RS_DECIMAL_OK,
    RS_DECIMAL_MALFORMED,
    RS_DECIMAL_AMBIGUOUS, /* 1,200 where the decimal mark is unknown */
    RS_DECIMAL_TOO_FINE,  /* a fifth decimal place that is more than a double's noise */
    RS_DECIMAL_TOO_LARGE, /* 10^14 or more */
    RS_DECIMAL_ROUNDED    /* 2.14748E+09: the exponent stands for digits that may have been lost */
} rs_decimal_result;

/* The decimal mark, '.' or ',', that a number proves its writer used; 0 if it proves nothing. */
char rs_decimal_mark(const char *text);

/* Reads `text` into ten-thousandths. `mark` settles a number that does not prove its own, and is 0 if unknown. */
rs_decimal_result rs_decimal_read(const char *text, char mark, int64_t *out);

#endif
