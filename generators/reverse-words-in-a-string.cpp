// Blind text has few spaces.
#include "sentences/sentences.h"

void generators(gridjudge::v1::Generators& add) {
    namespace sentences = gridjudge::sentences;
    sentences::add_sentences(add, std::string(sentences::letters) + "0123456789");
}
