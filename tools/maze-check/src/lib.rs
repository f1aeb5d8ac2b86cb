//! Cross-checks a cartridge's maze against the native generator.
