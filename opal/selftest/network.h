/* A simulated network of any number of ranks in one thread, with seeded delays. Like MPI, it keeps
   order between two ranks and promises no more. It ends the check if it is misused. */
#ifndef OPL_NETWORK_H
#define OPL_NETWORK_H

#include <opalite/opalite.h>

typedef struct network network;

network *network_open(int ranks, uint64_t seed);
void network_close(network *net);
const opl_transport *network_transport(network *net, int rank);
void network_tick(network *net);

/* The program's own traffic. A pair's messages are numbered, and receiving checks their order. */
void network_send(network *net, int from, int to);
bool network_receive(network *net, int rank); /* false if nothing has arrived */
size_t network_in_flight(const network *net);
size_t network_unreceived(const network *net); /* those and the ones that were drained, or lost */
size_t network_packets_sent(const network *net,
                            int rank); /* by the protocol; a reduction counts as log2(ranks) */

#endif
