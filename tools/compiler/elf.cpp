#include "sixty/tools/compiler/elf.hpp"

#include <cstring>
#include <map>
#include <memory>

#include <cxxabi.h>
#include <elf.h>

namespace sixty::compiler {
namespace {

// Every part of the file is reached through `substr`, so a damaged one throws and is never overrun.
template <class Record>
std::vector<Record> records_in(std::string_view bytes) {
    std::vector<Record> records(bytes.size() / sizeof(Record));
    bytes.copy(reinterpret_cast<char*>(records.data()), records.size() * sizeof(Record));
    return records;
}

struct ElfFile {
    explicit ElfFile(std::string_view file)
        : bytes(file),
          header(records_in<Elf32_Ehdr>(file.substr(0, sizeof header)).at(0)),
          sections(records_in<Elf32_Shdr>(
              file.substr(header.e_shoff, header.e_shnum * sizeof(Elf32_Shdr)))) {}

    std::string_view contents(const Elf32_Shdr& section) const {
        return bytes.substr(section.sh_offset, section.sh_size);
    }

    std::string_view text_at(usize string_table, usize offset) const {
        const std::string_view rest = contents(sections.at(string_table)).substr(offset);
        return rest.substr(0, rest.find('\0'));
    }

    std::string_view bytes;
    Elf32_Ehdr header;
    std::vector<Elf32_Shdr> sections;
};

}  // namespace

std::vector<Symbol> read_symbols(std::string_view elf) {
    const ElfFile file(elf);
    std::vector<Symbol> symbols;
    // Each function has a section to itself, so a section's number tells the function.
    std::map<usize, std::string> function_in;
    for (const Elf32_Shdr& table : file.sections) {
        if (table.sh_type != SHT_SYMTAB) continue;
        for (const Elf32_Sym& entry : records_in<Elf32_Sym>(file.contents(table))) {
            const int type = ELF32_ST_TYPE(entry.st_info);
            const bool writable = entry.st_shndx == SHN_COMMON ||
                                  (entry.st_shndx < file.sections.size() &&
                                   (file.sections[entry.st_shndx].sh_flags & SHF_WRITE) != 0);
            symbols.push_back({std::string(file.text_at(table.sh_link, entry.st_name)),
                               entry.st_shndx != SHN_UNDEF,
                               ELF32_ST_BIND(entry.st_info) != STB_LOCAL,
                               writable && (type == STT_OBJECT || type == STT_TLS)});
            if (type == STT_FUNC) function_in[entry.st_shndx] = symbols.back().name;
        }
    }
    for (const Elf32_Shdr& table : file.sections) {
        if (table.sh_type != SHT_RELA || !function_in.contains(table.sh_info)) continue;
        for (const Elf32_Rela& reference : records_in<Elf32_Rela>(file.contents(table))) {
            Symbol& target = symbols.at(ELF32_R_SYM(reference.r_info));
            if (target.used_by.empty()) target.used_by = function_in[table.sh_info];
        }
    }
    return symbols;
}

std::string_view read_elf_section(std::string_view elf, std::string_view name) {
    const ElfFile file(elf);
    for (const Elf32_Shdr& section : file.sections) {
        if (file.text_at(file.header.e_shstrndx, section.sh_name) == name)
            return file.contents(section);
    }
    return {};
}

std::string demangle(const std::string& name) {
    // Without the prefix, a C name such as "f" would be read as the name of a type.
    if (!name.starts_with("_Z")) return name;
    const std::unique_ptr<char, void (*)(void*)> readable(
        ::abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
    return readable ? readable.get() : name;
}

}  // namespace sixty::compiler
