#include "conditions.h"

#include <stddef.h>

const char *const rule_set_names[] = {
    "area", "territory", "chinese", "japanese", "aga", "new_zealand", NULL,
};

void set_rules(struct conditions *conditions, int rule_set)
{
    enum { AREA, TERRITORY, CHINESE, JAPANESE, AGA };

    conditions->territory = rule_set == TERRITORY || rule_set == JAPANESE;
    conditions->compensation = FOR_NO_STONE;
    if (rule_set == CHINESE)
        conditions->compensation = FOR_EACH_STONE;
    if (rule_set == AGA)
        conditions->compensation = FOR_ALL_BUT_ONE;
}
