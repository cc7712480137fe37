/* cmocka, after the headers that it needs, and the assertions that it lacks. */
#ifndef RS_TESTS_TESTING_H
#define RS_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Fails the test unless `text` holds `part`. */
#define assert_contains(text, part)                                                           \
    do {                                                                                      \
        if (!strstr(text, part)) { fail_msg("\"%s\" does not hold \"%s\"", (text), (part)); } \
    } while (0)

#endif
