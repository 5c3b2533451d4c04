#include "cli/program.h"

int main(int count, char** arguments) {
    return gridjudge::run_program(count, arguments);
}
