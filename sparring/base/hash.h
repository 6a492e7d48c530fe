/* Hashing in 32 bits, whatever the width of long. The database's format depends on it. */

#ifndef HASH_H
#define HASH_H

#define LOW_32(bits) ((bits)&0xFFFFFFFFUL)

/* Stirs a value into a hash. C89 has no `inline`, so the function is static. */
static unsigned long hash_in(unsigned long hash, unsigned long value)
{
    hash = LOW_32((hash ^ value) * 0x9E3779B1UL + 1);
    hash = LOW_32((hash ^ hash >> 15) * 0x85EBCA6BUL);
    return hash ^ hash >> 13;
}

#endif
