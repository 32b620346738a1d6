/* What each ending says. */
#pragma once

#include "story/story.h"

enum { EPILOGUE_PAGES = 3 };

typedef struct epilogue {
    phrase title;
    phrase pages[EPILOGUE_PAGES];
} epilogue;

extern const epilogue epilogues[ENDING_COUNT];
