/* The handler only notes a signal to stop. It is raised again once the work is tidied away. */
#include "platform/program.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "platform/clock.h"
#include "ringside/memory.h"

static const int stops[] = {SIGINT, SIGTERM, SIGHUP};

/* A handler has no context, so this one variable cannot live in one. It may run on any thread. */
static atomic_int caught; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

char **rs_program_start(int *count, char **arguments) // NOLINT(readability-non-const-parameter): Windows counts anew
{
    (void)count;
    signal(SIGCHLD, SIG_DFL); /* were it ignored, a child's exit status would be lost */
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

void rs_program_alert(const char *message)
{
    (void)message;
}

char *rs_environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? strdup(value) : NULL;
}

uint64_t rs_program_id(void)
{
    return (uint64_t)getpid();
}

uint64_t rs_entropy(void)
{
    uint64_t bits = 0;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint64_t)(rs_clock() * 1e9);
}

static void note(int number)
{
    caught = number;
}

/* Leaves alone a signal that our parent, such as nohup, chose to ignore. */
static void handle_stops(void (*handler)(int))
{
    for (size_t i = 0; i < RS_COUNT(stops); i++) {
        struct sigaction action;
        if (sigaction(stops[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN) { continue; }
        action.sa_handler = handler;
        action.sa_flags = 0;
        sigaction(stops[i], &action, NULL);
    }
}

void rs_interrupts_hold(void)
{
    handle_stops(note);
    signal(SIGPIPE, SIG_IGN);
}

bool rs_interrupted(void)
{
    return caught != 0;
}

void rs_interrupts_release(void)
{
    handle_stops(SIG_DFL);
    if (caught) { raise(caught); }
}
