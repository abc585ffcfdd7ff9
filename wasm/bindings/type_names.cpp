// Embind prints an address as the name of a type that was never bound, and for that alone would link all of printf.
// Every type here is bound, and nothing else prints.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
