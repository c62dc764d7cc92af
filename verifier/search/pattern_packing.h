/* The cards of a pattern index as packed bytes. Those that are read back are in the patch's arena.
 */
#ifndef ACHIEVE_SEARCH_PATTERN_PACKING_H
#define ACHIEVE_SEARCH_PATTERN_PACKING_H

#include "base/packing.h"
#include "search/pattern_index.h"

void pattern_index_pack(const PatternIndex *index, Packer *packer);
/* Files them. Only the kernel can tell whether they are sound. */
void pattern_index_unpack(PatternIndex *index, Unpacker *unpacker);

#endif
