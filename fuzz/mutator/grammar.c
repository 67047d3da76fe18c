/* Well-formed pickles of everything that tongs knows, and some that it must flag, with numbers at their edges. */
#include <inttypes.h>
#include <stdio.h>

#include "mutator.h"

/* A symbol's choices are separated by `~`, and the first leads to an end. Opcodes are those of protocol 0 where there
 * is one: c imports, V and L push text and integers, ( marks, t l d gather, R calls, \x81 instantiates, b builds.
 * `<#>` is any number, `<fit>` a geometry at the edge of a storage, and `<storage>` the part's own way to name one. */
static const struct production {
    const char *symbol, *choices;
} productions[] = {
    /* clang-format off */
    {"pickle", "<value>.~\x80\2<value>.~\x80\4<value><effect>.~\x80\2<tensor>.~\x80\2<known>.~\x80\2<array>.~"
               "<global><effect>~\x80\2<module>.~\x80\2<value>.<pickle>~"
               "\x80\2(<first holder><holder><late change>t."},
    {"value", "N~\x88~\x89~<int>~<int>~<float>~<text>~<bytes>~<list>~<tuple>~<dict>~(<items>\x91~\x8f(<items>\x90~"
              "<global>~<tensor>~<tensor>~<storage>~<array>~<dtype>~<known>~<known>~<object>~<module>~<value><effect>~"
              "<value>q\1~h\1~h\2~<holder>"},
    {"effect", "2\x86~<state>b~<state>b~<value>a~(<items>e~<key><value>s~(<entries>u~(<items>\x90~<tuple>R~<tuple>\x81~"
               "<tuple><dict>\x92~<value>R~Q~\x85~\x98~q\1~q\2~\x94~h\1\x86~<value>0~<value>\x93~<int><value>s"},
    {"items", "~<value>~<value><value>~<value><items>"},
    {"entries", "~<key><value>~<key><value><entries>"},
    {"key", "Vw\n~<text>~<text>~<int>~<float>~\x88~N~<bytes>~<tuple>~<value>"},
    {"list", "]~(<items>l~]q\2(<items>e"},
    {"tuple", ")~(<items>t~<value>\x85"},
    {"dict", "}~(<entries>d~}q\2(<entries>u"},
    {"state", "}~<dict>~<dict>~N<dict>\x86~<dict><dict>\x86~<value>~(<storage><geometry>t~(<tensor>NN\x88\x89t~"
              "(\x88\x89Nt"},
    {"int", "K\1~L<#>\n"},
    {"size", "K\1~K\2~K\2~K\3~K\4~I0\n~<int>"},
    {"float", "F0.5\n~F1.0\n~F-0.0\n~Fnan\n~F-inf\n~F1e300\n~F9223372036854775808\n~F<#>\n"},
    {"bytes", "C\1b~C\4abcd~C\x08" "01234567~C\x10" "0123456789abcdef~U\2\xff\xfe~c_codecs\nencode\n(<text>Vlatin1\ntR~"
              "cbuiltins\nbytearray\n(<bytes>tR~cbuiltins\nbytes\n)R~C\x0f\x80\2cos\nsystem\nN.~C\4\x80\2N.~C\4PK\5\6"},
    {"text", "Vw\n~V<name>\n~V<name>\n~V<name>\n~V<name>.<name>\n~S'<name>'\n~V\n~V\\u202e\\x1b\xe9\\ud800\n"},
    {"name", "w~s~0~1~cpu~cuda:0~storage~module~reduce_package~weight~data~real~training~forward~items~append~"
             "_parameters~_buffers~_modules~_non_persistent_buffers_set~_extra_state~__setstate__~__class__~conj~neg~"
             "values~offsets~latin1~C~F~K~/~a\\\\b~w#2~size~dtype~shape~filename~torch.sparse_csr~<code>"},
    {"global", "cm\nC\n~cm\nf\n~cmodels\nNet\n~cos\nsystem\n~cbuiltins\neval\n~c__builtin__\n<builtin>\n~"
               "cbuiltins\n<builtin>\n~ctorch\nserialization.os.system\n~Vos\nVsystem\n\x93~<torch dtype>~"
               "ctorch\n<stem>Storage\n~ctorch\n<stem>Tensor\n~ctorch._utils\n_rebuild_tensor_v2\n~<array class>~"
               "ccollections\nOrderedDict\n~ctorch.nn.modules.linear\nLinear\n~c__torch__\nM\n~c__main__\nTensorID\n~"
               "\x82\1"},
    {"builtin", "object~dict~list~set~frozenset~tuple~str~bytes~int~float~complex~range~slice~type~getattr~Ellipsis~"
                "long"},
    {"object", "cm\nC\n)\x81~<global><tuple>R~<global><tuple>\x81<state>b~(<items>im\nC\n~(<global><items>o"},
    {"module", "ctorch.nn.modules.linear\nLinear\n)\x81}b~"
               "<layer>)\x81q\1(Vtraining\n\x88V_parameters\n(Vweight\n<tensor>d"
               "V_buffers\n(Vw\n<tensor><entries>dV_modules\n(V0\n<module>V1\nh\1dV_non_persistent_buffers_set\n"
               "(<text>l"
               "<entries>db"},
    {"layer", "ctorch.nn.modules.container\nSequential\n~cmodels\nNet\n~c__torch__\nM\n"},

    /* ---- States at the edge of what is safe. Memo 4 holds a list, and memo 5 a dict, that a slot has matched. ---- */
    {"first holder", "ctorch.nn.modules.linear\nIdentity\n)\x81(Vw\n]q\4V<member slot>\n}q\5db~<holder>"},
    {"holder", "ctorch.nn.modules.linear\nIdentity\n)\x81(<attribute>db~<bag>(<attribute><attribute>db~"
               "<bag>(<attribute>db~<bag>(<attribute>dN\x86" "b~ctorch.nn.modules.rnn\nGRU\n)\x81(<attribute>db~"
               "ctorch._utils\n_rebuild_parameter_with_state\n(ctorch\nFloatTensor\n)R\x89N(<attribute>dtR"},
    {"bag", "cargparse\nNamespace\n)\x81~ccollections\nOrderedDict\n)R~cm\nC\n)\x81~cmodels\nNet\n)\x81~<stock hook>"},
    {"attribute", "Vw\n]q\4~Vw\n<held>~V<watched name>\n<held>~V<member slot>\n<members>~V<member slot>\n<members>"},
    {"watched name", "train~to~state_dict~type~activation~fn~_metadata~_load_hook~__overloads__~__array_interface__"},
    {"member slot", "_modules~_parameters~_buffers~_forward_hooks~_forward_pre_hooks~_load_state_dict_pre_hooks"},
    {"members", "}q\5~}q\5~h\5~(Vw\n<held>dq\5~(<key><held>d"},
    {"held", "N~]q\4~}q\5~h\4~h\5~cbuiltins\nint\n~cm\nf\n~ctorch.nn.functional\ngelu\n~<holder>~<stock hook>~"
             "(<held>l~<value>"},
    {"stock hook", "ctorch.nn.utils.weight_norm\nWeightNorm\n)\x81~ctorch.nn.utils.prune\nPruningContainer\n)\x81~"
                   "ctorch.nn.modules.module\n_WrappedHook\n)\x81~ctorch.utils.hooks\nRemovableHandle\n)\x81~"
                   "cbuiltins\ngetattr\n(<holder>V_lazy_load_hook\ntR"},
    {"late change", "~~h\4<held>a~h\5Vw\n<held>s~(<attribute>db"},

    /* ---- PyTorch ---- */
    {"stem", "Float~Float~Byte~Double~Half~Long~Int~Short~Char~Bool~BFloat16~ComplexFloat~QInt8~QUInt4x2~QUInt2x4"},
    {"torch dtype", "ctorch\nfloat32\n~ctorch\n<dtype name>\n"},
    {"dtype name", "float16~bfloat16~float64~uint8~int64~complex32~complex128~bool~float8_e4m3fn~float8_e5m2~"
                   "float8_e4m3fnuz~float8_e5m2fnuz~float8_e8m0fnu~float4_e2m1fn_x2~quint4x2~uint16~int4~uint3"},
    {"id", "Vstorage\nctorch\nFloatStorage\nVs\nVcpu\nK\x18~Vstorage\nctorch\nFloatStorage\nVs\nVcpu\nK\x18~"
           "Vstorage\nctorch.storage\nUntypedStorage\nVs\nVcpu\nK\x60~Vstorage\nctorch\nQInt8Storage\nVs\nVcpu\nK\x60~"
           "Vstorage\nctorch\nQUInt4x2Storage\nVs\nVcpu\nK\x60~Vstorage\nctorch\nComplexFloatStorage\nVs\nVcpu\nK\x0c~"
           "Vstorage\nctorch\n<stem>Storage\n<key><text><int>"},
    {"zip storage", "(<id>tQ~(<id>tQ~(<id>tQ~(Vreduce_package\n<size><global><tuple>tQ~"
                    "(Vreduce_package\n<value><value>tQ"},
    {"stream storage", "(<id>NtQ~(<id>(<text><size><size>ttQ~(<id>(Vv\nK\4K\x10ttQ~(<id>NtQ~"
                       "(Vmodule\n<global><text><text>tQ"},
    {"tar storage", "V1\nQ~V1\nQ~V2\nQ~V2\nQ~<size>Q~P<#>\n~(<global><text><text>tQ"},
    {"listed storage", "ctorch\n<stem>Storage\n((K\1K\2K\3K\4K\5K\6K\7K\x08<number>ltR"},
    {"number", "K\1~<int>~<float>"},
    {"geometry", "I0\nK\4\x85K\1\x85~<fit>~<fit>~<fit>~<fit>~<fit>~<size>))~<size><size>\x85<size>\x85~"
                 "<size><size><size>\x86<size><size>\x86~"
                 "I0\n(<size><size><size>t(<size><size><size>t~I0\nK\2K\3\x86K\1K\2\x86~<int><shape><shape>"},
    {"shape", "K\2\x85~)~<size>\x85~<size><size>\x86~(<size><size><size>l~ctorch\nSize\n(<shape>tR"},
    {"hooks", "N~ccollections\nOrderedDict\n)R~N~}~<value>"},
    {"metadata", "~~~(Vconj\n\x88" "d~(Vneg\n\x88" "d~(Vneg\n\x88Vconj\n\x88" "d~<value>"},
    {"dense", "<storage><geometry>\x89<hooks><metadata>"},
    {"tensor", "ctorch._utils\n_rebuild_tensor_v2\n(<dense>tR~ctorch._utils\n_rebuild_tensor_v2\n(<dense>tR~"
               "ctorch._utils\n_rebuild_tensor_v2\n(<dense>tR~ctorch._utils\n_rebuild_tensor\n(<storage><geometry>tR~"
               "ctorch._utils\n_rebuild_tensor_v3\n(<storage><geometry>\x89N<torch dtype><metadata>tR~"
               "ctorch\n<stem>Tensor\n((<number><number>ltR~ctorch\n<stem>Tensor\n(((K\1K\2l(<number><items>lltR~"
               "ctorch\nFloatTensor\n)R<state>b~<derived>~<derived>~<composite>"},
    {"derived", "ctorch.nn.parameter\nParameter\n)R~ctorch._utils\n_rebuild_parameter\n(<tensor>\x88<hooks>tR~"
                "ctorch._utils\n_rebuild_parameter_with_state\n(<tensor>\x88<hooks><state>tR~"
                "ctorch.nn.parameter\nParameter\n(<tensor>tR<state>b~ctorch.autograd.variable\nVariable\n)\x81<state>b~"
                "ctorch._utils\n_rebuild_meta_tensor_no_storage\n(<torch dtype><shape><shape>\x89tR~"
                "ctorch._utils\n_rebuild_device_tensor_from_numpy\n(<tensor><torch dtype><text>\x89tR~"
                "ctorch._tensor\n_rebuild_from_type_v2\n(ctorch._utils\n_rebuild_tensor_v2\n"
                "<tensor class>(<dense>t<state>tR~"
                "ctorch._tensor\n_rebuild_from_type_v2\n(ctorch._utils\n_rebuild_wrapper_subclass\n"
                "<tensor class>(<wrapped>t<state>tR~"
                "ctorch._tensor\n_rebuild_from_type_v2\n(<global><global><tuple><state>tR~"
                "ctorch.storage\n_load_from_bytes\n(<bytes>tR"},
    {"tensor class", "ctorch\nTensor\n~ctorch.nn.parameter\nParameter\n~cm\nC\n~<global>"},
    {"wrapped", "<tensor class><torch dtype><shape><shape><size><layout>N\x89"},
    {"layout", "ctorch.serialization\n_get_layout\n(Vtorch.sparse_<sparsity>\ntR"},
    {"sparsity", "coo~coo~csr~bsc~x"},
    {"composite", "ctorch._utils\n_rebuild_sparse_tensor\n(<layout>(<tensor><tensor><shape>\x88ttR~"
                  "ctorch._utils\n_rebuild_sparse_tensor\n(<layout>(<tensor><tensor><tensor><shape>ttR~"
                  "ctorch._utils\n_rebuild_sparse_tensor\n(<size><shape>\x89<tensor><tensor>NtR~"
                  "ctorch._utils\n_rebuild_sparse_tensor\n(<size><shape>\x89<tensor><tensor><tensor>NtR~"
                  "ctorch._utils\n_rebuild_nested_tensor\n(<tensor><tensor><tensor><tensor>tR~"
                  "ctorch.nested._internal.nested_tensor\n_rebuild_njt\n((Vvalues\n<tensor>Voffsets\n<tensor>dtR~"
                  "ctorch._utils\n_rebuild_wrapper_subclass\n(<wrapped>tR~"
                  "ctorch._utils\n_rebuild_qtensor\n(<storage><geometry>(<scheme>t\x89NtR"},
    {"scheme", "ctorch\nper_tensor_affine\n<float><int>~ctorch\nper_channel_affine\n<channels><channels><size>~"
               "ctorch\nper_channel_affine\n<channels><channels>I0\n"},
    {"channels", "(K\1K\2K\3<number>l~(F0.5\nF1.5\nF2.5\nF3.5\nl~<tensor>"},

    /* ---- NumPy and joblib ---- */
    {"code", "f4~u1~i8~i2~f2~f8~c8~c16~b1~u8~O8~S4~U1~V4~M8~m8[2s]~f16~V<#>"},
    {"order", "V|\n~V=\n~V>\n"},
    {"plain dtype", "cnumpy\ndtype\n(Vf4\n\x89\x88tR(K\3<order>NNNI-1\nI-1\nI0\ntb~cnumpy\ndtype\n(V<code>\n\x89\x88tR~"
                    "cnumpy\ndtype\n(VO8\n\x89\x88tR(K\3V|\nNNNI-1\nI-1\nK\x3ftb"},
    {"dtype", "<plain dtype>~<plain dtype>~cnumpy\ndtype\n(V<code>\n\x89\x88tRq\3(K\3<order>NNN<int><int><int>tb~h\3~"
              "cnumpy\ndtype\n(VU1\n\x89\x88tR(K\3<order>NNNK\4K\4K\x08tb~"
              "cnumpy\ndtype\n(VM8\n\x89\x88tR(K\4<order>NNNI-1\nI-1\nI0\nN(<unit><size>K\1K\1t\x86tb~"
              "cnumpy\ndtype\n(VV8\n\x89\x88tRq\3(K\3V|\n<dtype><shape>\x86NNK\x08K\1<flags>tb~"
              "cnumpy\ndtype\n(VV16\n\x89\x88tRq\3(K\3V|\nNVa\nVb\n\x86(Va\n<dtype>I0\n\x86Vb\n"
              "<dtype><field at>\x86" "d"
              "K\x10K\1<flags>tb~cnumpy\ndtype\n(cnumpy\nrecord\n\x89\x88tR(K\3V|\nN)}<size>K\1<flags>tb"},
    {"unit", "C\1s~C\7generic~C\2ns~<bytes>"},
    {"field at", "K\x08~<size>"},
    {"flags", "K\x10~K\x1b~K\x3f~<int>"},
    {"array class", "cnumpy\nndarray\n~cnumpy\nndarray\n~cnumpy\nmatrix\n~cnumpy.ma\nMaskedArray\n~cm\nC\n"},
    {"array start", "<array class>I0\n\x85" "C\1b"},
    {"array state", "K\1\x85<dtype>\x89" "C\4abcd~K\2K\2\x86<dtype>\x88" "C\x10" "0123456789abcdef~"
                    "<shape><dtype>\x89<bytes>~"
                    "K\2\x85<dtype>\x89(<value><value>l~<shape><value><value><value>"},
    {"array", "cnumpy._core.multiarray\n_reconstruct\n(<array start>tR(K\1<array state>tb~"
              "cnumpy.core.multiarray\n_reconstruct\n(<array start>tR(K\1<array state><items>tb~"
              "cnumpy.ma.core\n_mareconstruct\n(cnumpy.ma\nMaskedArray\n<array start>tR(K\1<array state><bytes>Ntb~"
              "cdill._dill\n_create_array\n(N(<array start>t(K\1<array state>t<dict>tR~"
              "cdill._dill\n_get_attr\n)R(<array start>tR(K\1<array state>tb~"
              "cnumpy._core.numeric\n_frombuffer\n(C\x10" "0123456789abcdef<dtype>K\2K\2\x86<axes>tR~"
              "cnumpy._core.multiarray\nscalar\n(<dtype><bytes>tR~cnumpy._core.multiarray\nscalar\n(<dtype><text>tR~"
              "cjoblib.numpy_pickle\nNumpyArrayWrapper\n)\x81(Vsubclass\n<array class>Vshape\n<shape>Vorder\nVC\n"
              "Vdtype\n<dtype>Vallow_mmap\n\x88" "db<array bytes>~"
              "cjoblib.numpy_pickle\nNDArrayWrapper\n)\x81(Vfilename\n<text>Vsubclass\n<array class>db"},
    {"axes", "VC\n~VF\n~VK\nK\1I0\n\x86~VK\n<shape>"},
    {"array bytes", "01234567~<pickle>"},

    /* ---- Python's own types ---- */
    {"known", "ccollections\nOrderedDict\n)R~ccollections\nOrderedDict\n(((<key><value>l<items>ltR~"
              "ccollections\ndefaultdict\n(cbuiltins\n<builtin>\ntR~ccollections\nCounter\n(<dict>tR~"
              "ccollections\ndeque\n(<list><int>tR~cbuiltins\n<builtin>\n<tuple>R~cbuiltins\nset\n(<list>tR~"
              "cbuiltins\nbytearray\n(<text>Vlatin-1\ntR~cbuiltins\ngetattr\n(<global><text>tR~"
              "ccopyreg\n__newobj__\n(<global><items>tR~ccopyreg\n__newobj_ex__\n(<global><tuple><dict>tR~"
              "ccopy_reg\n_reconstructor\n(<global>cbuiltins\nobject\nNtR~"
              "ccopy_reg\n_reconstructor\n(<global>cbuiltins\ndict\n<dict>tR~"
              "ccopy_reg\n_reconstructor\n(<global>cbuiltins\nlist\n<list>tR~"
              "ccopy_reg\n_reconstructor\n(<global>cbuiltins\nstr\n<text>tR~cargparse\nNamespace\n)\x81<state>b~"
              "cpathlib\nPosixPath\n(<text><text><text>tR~cpathlib\nWindowsPath\n(<text><text>tR~"
              "cdecimal\nDecimal\n(<text>tR~ctorch\ndevice\n(<text>tR~"
              "ctorch.nn.backends.thnn\n_get_thnn_function_backend\n)R~"
              "ctorch.jit._pickle\nbuild_intlist\n(<list>tR~ctorch.jit._pickle\nbuild_tensor_from_id\n(<size>tR~"
              "c__main__\nTensorID\n)\x81<size>b~c__main__\nIntList\n)\x81<list>b~"
              "ctorch.utils.data.datapipes.datapipe\n_DataPipeSerializationWrapper\n)\x81<bytes>\x89\x86" "b"},

    /* ---- Text ---- */
    {"word", "null~true~false~None~True~<name>~FLOAT~DOUBLE~INT8~BOOL~def~class~lambda~getattr~save~CONSTANTS~Enum~"
             "\\u00e9"},
    {"literal", "[]~{}~()~null~<#>~1e9~\"<name>\"~[<literal>, <literal>]~{\"<name>\": <literal>}~(<#>,)~(<#>, <#>)~"
                "[('a', '><code>'), ('b', '<code>', (<#>,))]~[('a', <literal>)]"},
    {"line", "class M(Module):~  def <word>(self, a: int=<literal>) -> <word>:~    torch.<word>(a, <literal>)~"
             "  __buffers__ = [\"<name>\", ]~  a : Final[int] = <word>(<literal>)~  a = CONSTANTS.c0~import <word>~"
             "    getattr(ops.aten, \"<word>\")~allow m.<name>~deny <name>.*"},
    /* clang-format on */
};

enum { DEEPEST = 7 };

void write_number(random_state *rng, int64_t near, byte_buffer *out) {
    uint64_t power = UINT64_C(1) << (one_in(rng, 2) ? 60 + random_below(rng, 4) : random_below(rng, 64));
    uint64_t numbers[] = {(uint64_t)near + 1, (uint64_t)near - 1, random_below(rng, 5), random_below(rng, 32),
                          power + random_below(rng, 3) - 1};
    char digits[32];
    snprintf(digits, sizeof digits, "%" PRId64 "%s", (int64_t)numbers[pick(rng, COUNT_OF(numbers))],
             one_in(rng, 64) ? "000" : "");
    byte_buffer_add(out, span_of(digits));
}

void write_integer(uint64_t number, byte_buffer *out) {
    char line[32];
    snprintf(line, sizeof line, "L%" PRIu64 "\n", number);
    byte_buffer_add(out, span_of(line));
}

/* An offset, sizes and strides that end at the end of one of the storages above, or one element to either side. Now
 * and then a number is so large that the end, or the count of elements, is right only after wrapping. */
static void write_fit(random_state *rng, byte_buffer *out) {
    static const uint64_t lengths[] = {24, 24, 24, 16, 16, 9, 12, 96};
    uint64_t numbers[2][4], reach = 1;
    size_t rank = 1 + pick(rng, 4);
    bool broadcasts = one_in(rng, 4);
    for (size_t i = 0; i < rank; i++) {
        numbers[0][i] = broadcasts ? UINT64_C(1) << random_below(rng, 48) : 1 + random_below(rng, 3);
        numbers[1][i] = broadcasts ? 0 : random_below(rng, 4);
        reach += (numbers[0][i] - 1) * numbers[1][i];
    }
    while (one_in(rng, 3))
        numbers[pick(rng, 2)][pick(rng, rank)] += UINT64_C(1) << (one_in(rng, 4) ? 32 : 60 + random_below(rng, 3));
    uint64_t end = lengths[pick(rng, COUNT_OF(lengths))] + random_below(rng, 3) - 1;
    write_integer(end - smaller(reach, end), out);
    for (size_t row = 0; row < COUNT_OF(numbers); row++) {
        byte_buffer_add(out, SPAN("("));
        for (size_t i = 0; i < rank; i++) write_integer(numbers[row][i], out);
        byte_buffer_add(out, SPAN("t"));
    }
}

static span storage_symbol(span home) {
    if (span_is(home, "object")) return SPAN("stream storage");
    if (span_is(home, "pickle")) return SPAN("tar storage");
    if (span_ends(home, SPAN(".pkl"))) return SPAN("zip storage");
    return SPAN("listed storage");
}

static span choose(random_state *rng, span symbol, int depth) {
    const struct production *p = productions;
    while (!span_is(symbol, p->symbol))
        if (++p == productions + COUNT_OF(productions)) abort();
    span rest = span_of(p->choices), chosen = span_cut(&rest, '~');
    for (uint64_t seen = 2; depth < DEEPEST && rest.size > 0; seen++) {
        span next = span_cut(&rest, '~');
        if (one_in(rng, seen)) chosen = next;
    }
    return chosen;
}

/* NOLINTNEXTLINE(misc-no-recursion): past DEEPEST, each symbol takes the choice that ends */
static void expand(random_state *rng, span home, span pattern, int depth, byte_buffer *out) {
    for (byte_buffer_add(out, span_cut(&pattern, '<')); pattern.size > 0;
         byte_buffer_add(out, span_cut(&pattern, '<'))) {
        span symbol = span_cut(&pattern, '>');
        if (span_is(symbol, "#"))
            write_number(rng, 2, out);
        else if (span_is(symbol, "fit"))
            write_fit(rng, out);
        else
            expand(rng, home, choose(rng, span_is(symbol, "storage") ? storage_symbol(home) : symbol, depth), depth + 1,
                   out);
    }
}

void write_pattern(random_state *rng, span home, const char *pattern, byte_buffer *out) {
    expand(rng, home, span_of(pattern), (int)random_below(rng, 4), out);
}
