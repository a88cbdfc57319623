#include "sixty/roms/programs.hpp"
#include "sixty/tools/cli/cli.hpp"

int main(int argc, char** argv) {
    return sixty::cli::run(argc, argv, sixty::bundled_catalog());
}
