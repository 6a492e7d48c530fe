/* Ctrl-C and its like, for work that has something to say before it ends. */

#ifndef INTERRUPT_H
#define INTERRUPT_H

/* From here on such a signal is only noted, unless it was being ignored. The third works at once,
 * in case the program is stuck: `timeout` sends each of its signals twice. */
void postpone_interrupts(void);

int is_interrupted(void);

/* Flushes the output and ends the program by the signal, if one has come. */
void obey_interrupt(void);

#endif
