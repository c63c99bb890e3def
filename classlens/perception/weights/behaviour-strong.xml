<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="rgb" type="Parameter" version="opset1">
			<data shape="?,126,126,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="rgb">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>126</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="network.body.embeddings.cls_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="0" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.embeddings.cls_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>126</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="node_Shape_0" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="val_897" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" names="val_897">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="node_Concat_22" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_22">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="node_expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1552" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="node_permute" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>126</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="permute">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="view" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="1584" size="12" />
			<output>
				<port id="0" precision="FP32" names="view">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="node_sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="view_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="1596" size="12" />
			<output>
				<port id="0" precision="FP32" names="view_1">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="node_div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_1694" type="Const" version="opset1">
			<data element_type="i8" shape="384, 3, 14, 14" offset="1608" size="225792" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Convert_1695" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Constant_1696" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="227400" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Multiply_1697" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="node_conv2d/WithoutBiases" type="Convolution" version="opset1">
			<data strides="14, 14" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>126</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>9</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Reshape_28" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="228936" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="node_conv2d" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>9</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>9</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="val_1038" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230472" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1038">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="node_Reshape_1056" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>9</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_2">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>81</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="node_transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>81</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose">
					<dim>-1</dim>
					<dim>81</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="node_cat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>81</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="network.body.embeddings.lifted_tensor_2" type="Const" version="opset1">
			<data element_type="f32" shape="1, 82, 384" offset="230520" size="125952" />
			<output>
				<port id="0" precision="FP32" names="network.body.embeddings.lifted_tensor_2">
					<dim>1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="node_add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Range_54" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="MVN_55" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="network.body.encoder.layer.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="356480" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Multiply_63" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="network.body.encoder.layer.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="358016" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="node_layer_norm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Constant_1699" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="359552" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Convert_1700" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_1701" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="507008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Multiply_1702" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="node_MatMul_39" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_41">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="network.body.encoder.layer.0.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="508544" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="node_linear" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="val_1039" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510080" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1039">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="node_Reshape_1061" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_3">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="node_transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_1">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="val_80" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="510144" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_80" />
			</output>
		</layer>
		<layer id="50" name="node_Mul_79" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_81">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Constant_1704" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="510148" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Convert_1705" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_1706" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="657604" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Multiply_1707" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="node_MatMul_47" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_49">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="network.body.encoder.layer.0.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="659140" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="node_linear_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_1">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="node_Reshape_1064" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_78" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="node_transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_2">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="node_Concat_73" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_75">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="node_Reshape_74" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_76">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_118" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="node_Transpose_75" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_77">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="node_Shape_64" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_66">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="val_72" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660704" size="8" />
			<output>
				<port id="0" precision="I64" names="val_72">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="val_70" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660712" size="8" />
			<output>
				<port id="0" precision="I64" names="val_70">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Broadcast_110" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="node_Slice_71" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_73">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="node_Slice_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_69">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="node_Slice_69" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_71">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="node_Concat_76" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_78">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="node_Reshape_77" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_79">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="node_Mul_81" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_83">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="node_MatMul_85" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_87">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="ge" type="Const" version="opset1">
			<data element_type="boolean" shape="1, 1, 82, 1" offset="660736" size="82" />
			<output>
				<port id="0" precision="BOOL" names="ge">
					<dim>1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="val_35" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_35">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="node_Concat_37" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="val_37">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="node_expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="expand_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="val_84" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="660820" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_84" />
			</output>
		</layer>
		<layer id="82" name="val_85" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="660824" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_85" />
			</output>
		</layer>
		<layer id="83" name="node_Where_84" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="val_86">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="node_Add_86" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_88">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="node_Softmax_87" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_89">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="node_IsNaN_88" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_90">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="node_Where_89" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_91">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_1709" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="660828" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Convert_1710" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_1711" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="808284" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Multiply_1712" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="node_MatMul_55" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_57">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="network.body.encoder.layer.0.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="809820" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="node_linear_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_2">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="node_Reshape_1067" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_5">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_85" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="node_transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_3">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="node_scaled_dot_product_attention" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_134" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="node_transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="val_1042" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="811360" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1042">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="node_Reshape_1071" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_1714" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="811384" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Convert_1715" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_1716" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="958840" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Multiply_1717" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="node_MatMul_102" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_104">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="network.body.encoder.layer.0.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="960376" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="node_linear_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_3">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="network.body.encoder.layer.0.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="961912" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="node_mul_23" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_23">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="node_add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_3">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Range_150" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="MVN_151" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="network.body.encoder.layer.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="963448" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Multiply_159" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="network.body.encoder.layer.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="964984" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="node_layer_norm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_1">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_1719" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="966520" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Convert_1720" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_1721" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="1556344" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Multiply_1722" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="node_MatMul_104" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_108">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="network.body.encoder.layer.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="1562488" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="node_linear_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="node_gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_1724" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="1568632" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Convert_1725" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_1726" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2158456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Multiply_1727" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="node_MatMul_106" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_110">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="network.body.encoder.layer.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2159992" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="node_linear_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_5">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="network.body.encoder.layer.0.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2161528" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.0.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="node_mul_24" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="node_add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Range_178" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="MVN_179" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="network.body.encoder.layer.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2163064" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Multiply_187" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="network.body.encoder.layer.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2164600" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="node_layer_norm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_2">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_1729" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="2166136" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Convert_1730" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_1731" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2313592" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Multiply_1732" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="node_MatMul_108" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_114">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="network.body.encoder.layer.1.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2315128" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="node_linear_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_6">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="node_Reshape_1074" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_194" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="node_transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_5">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="node_Mul_145" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_151">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_1734" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="2316664" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Convert_1735" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_1736" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2464120" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Multiply_1737" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="node_MatMul_116" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_122">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="network.body.encoder.layer.1.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2465656" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="node_linear_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_7">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="node_Reshape_1077" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_9">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_201" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="node_transpose_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_6">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="node_Concat_139" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_145">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="node_Reshape_140" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_146">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_237" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="node_Transpose_141" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_147">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="node_Shape_132" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_138">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Broadcast_229" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Constant_233" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="node_Slice_137" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_143">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="node_Slice_134" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_140">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="node_Slice_135" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_141">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="node_Concat_142" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_148">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="node_Reshape_143" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_149">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="node_Mul_147" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_153">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="node_MatMul_151" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_157">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="node_Add_152" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_158">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="node_Softmax_153" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_159">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="node_IsNaN_154" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_160">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="node_Where_155" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_161">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_1739" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="2467192" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Convert_1740" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_1741" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2614648" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Multiply_1742" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="node_MatMul_124" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_130">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="network.body.encoder.layer.1.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2616184" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="node_linear_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="node_Reshape_1080" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_10">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="node_transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_7">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="node_scaled_dot_product_attention_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_1">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_249" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="node_transpose_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="node_Reshape_1084" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_12">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_1744" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="2617720" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Convert_1745" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_1746" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="2765176" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Multiply_1747" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="node_MatMul_168" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_174">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="network.body.encoder.layer.1.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2766712" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="node_linear_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_9">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="network.body.encoder.layer.1.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2768248" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="node_mul_39" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_39">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="node_add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_5">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Range_264" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="MVN_265" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="network.body.encoder.layer.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2769784" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Multiply_273" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="network.body.encoder.layer.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2771320" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="node_layer_norm_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_3">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_1749" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="2772856" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Convert_1750" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_1751" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="3362680" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Multiply_1752" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="node_MatMul_170" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_178">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="network.body.encoder.layer.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="3368824" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="node_linear_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_10">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="node_gelu_1" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_1">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_1754" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="3374968" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Convert_1755" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_1756" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="3964792" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Multiply_1757" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="node_MatMul_172" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_180">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="network.body.encoder.layer.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3966328" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="node_linear_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_11">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="network.body.encoder.layer.1.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3967864" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.1.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="node_mul_40" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_40">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="node_add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_6">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Range_292" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="MVN_293" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="network.body.encoder.layer.2.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3969400" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Multiply_301" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="network.body.encoder.layer.2.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3970936" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="node_layer_norm_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_1759" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="3972472" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Convert_1760" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_1761" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="4119928" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Multiply_1762" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="node_MatMul_174" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_184">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="network.body.encoder.layer.2.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4121464" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="node_linear_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_12">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="node_Reshape_1087" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_13">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="node_transpose_9" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_9">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="node_Mul_211" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_221">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Constant_1764" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="4123000" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Convert_1765" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_1766" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="4270456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Multiply_1767" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="node_MatMul_182" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_192">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="network.body.encoder.layer.2.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4271992" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="node_linear_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_13">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="node_Reshape_1090" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_14">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Constant_315" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="node_transpose_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_10">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="node_Concat_205" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_215">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="node_Reshape_206" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_216">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Constant_351" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="node_Transpose_207" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_217">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="node_Shape_198" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_208">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Broadcast_343" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_347" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="node_Slice_203" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_213">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="node_Slice_200" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_210">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="node_Slice_201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_211">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="node_Concat_208" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_218">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="node_Reshape_209" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_219">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="node_Mul_213" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_223">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="node_MatMul_217" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_227">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="node_Add_218" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_228">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="node_Softmax_219" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_229">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="node_IsNaN_220" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_230">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="node_Where_221" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_231">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Constant_1769" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="4273528" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Convert_1770" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_1771" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="4420984" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Multiply_1772" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="node_MatMul_190" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_200">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="network.body.encoder.layer.2.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4422520" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="node_linear_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_14">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="node_Reshape_1093" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_15">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_322" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="node_transpose_11" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_11">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="node_scaled_dot_product_attention_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_2">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_363" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="node_transpose_12" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_12">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="node_Reshape_1097" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_17">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_1774" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="4424056" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Convert_1775" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_1776" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="4571512" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Multiply_1777" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="node_MatMul_234" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_244">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="network.body.encoder.layer.2.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4573048" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="node_linear_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_15">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="network.body.encoder.layer.2.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4574584" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="node_mul_55" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_55">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="node_add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_7">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Range_378" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="MVN_379" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="network.body.encoder.layer.2.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4576120" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Multiply_387" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="network.body.encoder.layer.2.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4577656" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="node_layer_norm_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_5">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_1779" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="4579192" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Convert_1780" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_1781" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="5169016" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Multiply_1782" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="node_MatMul_236" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_248">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="network.body.encoder.layer.2.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="5175160" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="node_linear_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_16">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="node_gelu_2" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_2">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_1784" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="5181304" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Convert_1785" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_1786" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="5771128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Multiply_1787" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="node_MatMul_238" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_250">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="network.body.encoder.layer.2.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5772664" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="node_linear_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_17">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="network.body.encoder.layer.2.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5774200" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.2.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="node_mul_56" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_56">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="node_add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Range_406" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="MVN_407" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="network.body.encoder.layer.3.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5775736" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Multiply_415" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="network.body.encoder.layer.3.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5777272" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="node_layer_norm_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_6">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_1789" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="5778808" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Convert_1790" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_1791" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="5926264" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Multiply_1792" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="node_MatMul_240" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_254">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="network.body.encoder.layer.3.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5927800" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="node_linear_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_18">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="node_Reshape_1100" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_18">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_422" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="node_transpose_13" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_13">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="node_Mul_277" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_291">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Constant_1794" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="5929336" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Convert_1795" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Constant_1796" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="6076792" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Multiply_1797" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="node_MatMul_248" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_262">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="network.body.encoder.layer.3.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6078328" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="node_linear_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_19">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="node_Reshape_1103" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_19">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_429" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="node_transpose_14" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_14">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="node_Concat_271" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_285">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="node_Reshape_272" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_286">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_465" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="node_Transpose_273" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_287">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="node_Shape_264" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_278">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Broadcast_457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_461" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="node_Slice_269" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_283">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="node_Slice_266" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_280">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="node_Slice_267" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_281">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="node_Concat_274" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_288">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="node_Reshape_275" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_289">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="node_Mul_279" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_293">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="node_MatMul_283" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_297">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="node_Add_284" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_298">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="node_Softmax_285" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_299">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="node_IsNaN_286" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_300">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="node_Where_287" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_301">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_1799" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="6079864" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Convert_1800" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_1801" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="6227320" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Multiply_1802" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="node_MatMul_256" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_270">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="network.body.encoder.layer.3.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6228856" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="node_linear_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_20">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="node_Reshape_1106" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_20">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_436" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="node_transpose_15" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_15">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="node_scaled_dot_product_attention_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_3">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_477" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="node_transpose_16" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_16">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="node_Reshape_1110" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_22">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_1804" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="6230392" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Convert_1805" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_1806" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="6377848" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Multiply_1807" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="node_MatMul_300" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_314">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="network.body.encoder.layer.3.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6379384" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="node_linear_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_21">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="network.body.encoder.layer.3.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6380920" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="node_mul_71" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_71">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="node_add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_9">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Range_492" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="MVN_493" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="network.body.encoder.layer.3.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6382456" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Multiply_501" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="network.body.encoder.layer.3.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6383992" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="node_layer_norm_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_7">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Constant_1809" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="6385528" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Convert_1810" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Constant_1811" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="6975352" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Multiply_1812" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="node_MatMul_302" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_318">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="network.body.encoder.layer.3.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="6981496" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="node_linear_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_22">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="node_gelu_3" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_3">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_1814" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="6987640" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Convert_1815" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_1816" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="7577464" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Multiply_1817" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="node_MatMul_304" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_320">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="network.body.encoder.layer.3.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7579000" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="node_linear_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_23">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="network.body.encoder.layer.3.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7580536" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.3.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="node_mul_72" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_72">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="node_add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_10">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Range_520" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="MVN_521" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="network.body.encoder.layer.4.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7582072" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Multiply_529" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="network.body.encoder.layer.4.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7583608" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="node_layer_norm_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_1819" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="7585144" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Convert_1820" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Constant_1821" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="7732600" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Multiply_1822" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="node_MatMul_306" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_324">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="network.body.encoder.layer.4.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7734136" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="node_linear_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="node_Reshape_1113" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_23">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_536" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="node_transpose_17" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_17">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="node_Mul_343" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_361">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_1824" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="7735672" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Convert_1825" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_1826" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="7883128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Multiply_1827" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="node_MatMul_314" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_332">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="network.body.encoder.layer.4.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7884664" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="node_linear_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_25">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="node_Reshape_1116" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_543" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="node_transpose_18" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_18">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="node_Concat_337" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_355">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="node_Reshape_338" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_356">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_579" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="node_Transpose_339" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_357">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="node_Shape_330" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_348">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Broadcast_571" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_575" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="node_Slice_335" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_353">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="node_Slice_332" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_350">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="node_Slice_333" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_351">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="node_Concat_340" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_358">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="node_Reshape_341" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_359">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="node_Mul_345" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_363">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="node_MatMul_349" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_367">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="node_Add_350" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_368">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="node_Softmax_351" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_369">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="node_IsNaN_352" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_370">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="node_Where_353" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_371">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_1829" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="7886200" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Convert_1830" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_1831" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="8033656" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Multiply_1832" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="node_MatMul_322" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_340">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="network.body.encoder.layer.4.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8035192" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="node_linear_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_26">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="node_Reshape_1119" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_25">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_550" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="node_transpose_19" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_19">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="node_scaled_dot_product_attention_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_4">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_591" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="node_transpose_20" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_20">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="node_Reshape_1123" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_27">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Constant_1834" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="8036728" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Convert_1835" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_1836" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="8184184" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Multiply_1837" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="node_MatMul_366" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_384">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="network.body.encoder.layer.4.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8185720" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="node_linear_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_27">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="network.body.encoder.layer.4.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8187256" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="node_mul_87" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_87">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="node_add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_11">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Range_606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="MVN_607" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="network.body.encoder.layer.4.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8188792" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Multiply_615" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="network.body.encoder.layer.4.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8190328" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="node_layer_norm_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_9">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_1839" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="8191864" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Convert_1840" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Constant_1841" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="8781688" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Multiply_1842" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="node_MatMul_368" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_388">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="network.body.encoder.layer.4.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="8787832" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="node_linear_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_28">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="node_gelu_4" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_4">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Constant_1844" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="8793976" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Convert_1845" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_1846" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="9383800" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Multiply_1847" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="node_MatMul_370" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_390">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="network.body.encoder.layer.4.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9385336" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="node_linear_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_29">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="network.body.encoder.layer.4.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9386872" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.4.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="node_mul_88" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_88">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="node_add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_12">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Range_634" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="MVN_635" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="network.body.encoder.layer.5.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9388408" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Multiply_643" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="network.body.encoder.layer.5.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9389944" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="node_layer_norm_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_10">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_1849" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="9391480" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Convert_1850" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_1851" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="9538936" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Multiply_1852" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="node_MatMul_372" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_394">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="network.body.encoder.layer.5.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9540472" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="node_linear_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_30">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="node_Reshape_1126" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_28">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_650" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="node_transpose_21" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_21">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="node_Mul_409" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_431">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_1854" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="9542008" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Convert_1855" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_1856" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="9689464" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Multiply_1857" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="node_MatMul_380" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_402">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="network.body.encoder.layer.5.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9691000" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="node_linear_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_31">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="node_Reshape_1129" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_29">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_657" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="node_transpose_22" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_22">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="node_Concat_403" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_425">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="node_Reshape_404" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_426">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_693" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="node_Transpose_405" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_427">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="node_Shape_396" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_418">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Broadcast_685" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_689" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="node_Slice_401" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_423">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="node_Slice_398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_420">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="node_Slice_399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_421">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="node_Concat_406" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_428">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="node_Reshape_407" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_429">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="node_Mul_411" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_433">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="node_MatMul_415" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_437">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="node_Add_416" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_438">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="node_Softmax_417" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_439">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="node_IsNaN_418" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_440">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="node_Where_419" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_441">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_1859" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="9692536" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Convert_1860" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_1861" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="9839992" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Multiply_1862" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="node_MatMul_388" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_410">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="network.body.encoder.layer.5.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9841528" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="node_linear_32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="node_Reshape_1132" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_30">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_664" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="node_transpose_23" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_23">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="node_scaled_dot_product_attention_5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_5">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_705" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="node_transpose_24" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="node_Reshape_1136" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Constant_1864" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="9843064" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Convert_1865" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_1866" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="9990520" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Multiply_1867" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="node_MatMul_432" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_454">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="network.body.encoder.layer.5.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9992056" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="node_linear_33" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_33">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="network.body.encoder.layer.5.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9993592" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="node_mul_103" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_103">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="node_add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_13">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Range_720" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="MVN_721" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="network.body.encoder.layer.5.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9995128" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Multiply_729" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="network.body.encoder.layer.5.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9996664" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="node_layer_norm_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_11">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_1869" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="9998200" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Convert_1870" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_1871" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="10588024" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Multiply_1872" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="node_MatMul_434" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_458">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="network.body.encoder.layer.5.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="10594168" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="node_linear_34" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_34">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="node_gelu_5" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_5">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_1874" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="10600312" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Convert_1875" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_1876" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="11190136" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Multiply_1877" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="node_MatMul_436" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_460">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="network.body.encoder.layer.5.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11191672" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="node_linear_35" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_35">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="network.body.encoder.layer.5.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11193208" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.5.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="node_mul_104" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_104">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="node_add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_14">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Range_748" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="MVN_749" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="network.body.encoder.layer.6.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11194744" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Multiply_757" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="network.body.encoder.layer.6.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11196280" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="node_layer_norm_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_12">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_1879" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="11197816" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Convert_1880" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_1881" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="11345272" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Multiply_1882" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="node_MatMul_438" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_464">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="network.body.encoder.layer.6.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11346808" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="node_linear_36" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_36">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="node_Reshape_1139" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_33">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_764" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="node_transpose_25" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_25">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="node_Mul_475" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_501">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_1884" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="11348344" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Convert_1885" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_1886" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="11495800" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Multiply_1887" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="node_MatMul_446" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_472">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="network.body.encoder.layer.6.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11497336" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="node_linear_37" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_37">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="node_Reshape_1142" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_34">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_771" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="node_transpose_26" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_26">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="node_Concat_469" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_495">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="node_Reshape_470" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_496">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_807" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="node_Transpose_471" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_497">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="node_Shape_462" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_488">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Broadcast_799" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Constant_803" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="node_Slice_467" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_493">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="node_Slice_464" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_490">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="node_Slice_465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_491">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="node_Concat_472" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_498">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="node_Reshape_473" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_499">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="node_Mul_477" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_503">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="node_MatMul_481" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_507">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="node_Add_482" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_508">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="node_Softmax_483" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_509">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="node_IsNaN_484" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_510">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="node_Where_485" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_511">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_1889" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="11498872" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Convert_1890" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_1891" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="11646328" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Multiply_1892" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="node_MatMul_454" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_480">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="network.body.encoder.layer.6.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11647864" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="node_linear_38" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_38">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="node_Reshape_1145" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_35">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_778" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="node_transpose_27" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_27">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="node_scaled_dot_product_attention_6" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_6">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_819" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="node_transpose_28" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_28">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="node_Reshape_1149" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_37">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_1894" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="11649400" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Convert_1895" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_1896" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="11796856" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Multiply_1897" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="node_MatMul_498" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_524">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="network.body.encoder.layer.6.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11798392" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="node_linear_39" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_39">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="network.body.encoder.layer.6.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11799928" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="node_mul_119" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_119">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="node_add_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_15">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Range_834" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="MVN_835" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="network.body.encoder.layer.6.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11801464" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Multiply_843" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="network.body.encoder.layer.6.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11803000" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="node_layer_norm_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_13">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_1899" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="11804536" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_1900" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_1901" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="12394360" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Multiply_1902" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="node_MatMul_500" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_528">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="network.body.encoder.layer.6.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="12400504" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="node_linear_40" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_40">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="node_gelu_6" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_6">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_1904" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="12406648" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Convert_1905" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_1906" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="12996472" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Multiply_1907" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="node_MatMul_502" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_530">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="network.body.encoder.layer.6.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12998008" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="node_linear_41" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_41">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="network.body.encoder.layer.6.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12999544" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.6.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="node_mul_120" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_120">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="node_add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_16">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Range_862" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="MVN_863" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="network.body.encoder.layer.7.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13001080" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Multiply_871" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="network.body.encoder.layer.7.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13002616" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="node_layer_norm_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_14">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Constant_1909" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="13004152" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Convert_1910" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_1911" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="13151608" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Multiply_1912" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="node_MatMul_504" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_534">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="network.body.encoder.layer.7.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13153144" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="node_linear_42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_42">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="node_Reshape_1152" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_38">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Constant_878" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="node_transpose_29" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_29">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="node_Mul_541" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_571">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_1914" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="13154680" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Convert_1915" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Constant_1916" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="13302136" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Multiply_1917" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="node_MatMul_512" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_542">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="network.body.encoder.layer.7.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13303672" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="node_linear_43" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_43">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="node_Reshape_1155" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_39">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_885" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="node_transpose_30" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_30">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="node_Concat_535" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_565">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="node_Reshape_536" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_566">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Constant_921" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="node_Transpose_537" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_567">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="node_Shape_528" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_558">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Broadcast_913" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Constant_917" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="node_Slice_533" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_563">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="node_Slice_530" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_560">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="node_Slice_531" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_561">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="node_Concat_538" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_568">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="node_Reshape_539" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_569">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="node_Mul_543" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_573">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="node_MatMul_547" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_577">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="node_Add_548" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_578">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="node_Softmax_549" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_579">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="node_IsNaN_550" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_580">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="node_Where_551" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_581">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_1919" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="13305208" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Convert_1920" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Constant_1921" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="13452664" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Multiply_1922" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="node_MatMul_520" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_550">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="network.body.encoder.layer.7.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13454200" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="node_linear_44" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_44">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="node_Reshape_1158" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_40">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_892" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="node_transpose_31" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_31">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="node_scaled_dot_product_attention_7" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_7">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_933" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="node_transpose_32" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="node_Reshape_1162" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_42">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_1924" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="13455736" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Convert_1925" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_1926" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="13603192" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Multiply_1927" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="node_MatMul_564" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_594">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="network.body.encoder.layer.7.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13604728" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="node_linear_45" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_45">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="network.body.encoder.layer.7.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13606264" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="node_mul_135" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_135">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="node_add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_17">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Range_948" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="MVN_949" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="network.body.encoder.layer.7.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13607800" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Multiply_957" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="network.body.encoder.layer.7.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13609336" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="node_layer_norm_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_15">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Constant_1929" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="13610872" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Convert_1930" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_1931" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="14200696" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Multiply_1932" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="node_MatMul_566" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_598">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="network.body.encoder.layer.7.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="14206840" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="node_linear_46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_46">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="node_gelu_7" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_7">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_1934" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="14212984" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Convert_1935" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_1936" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="14802808" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Multiply_1937" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="node_MatMul_568" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_600">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="network.body.encoder.layer.7.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14804344" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="node_linear_47" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_47">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="network.body.encoder.layer.7.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14805880" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.7.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="node_mul_136" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_136">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="node_add_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_18">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Range_976" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="MVN_977" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="network.body.encoder.layer.8.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14807416" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Multiply_985" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="network.body.encoder.layer.8.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14808952" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="node_layer_norm_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_16">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Constant_1939" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="14810488" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Convert_1940" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_1941" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="14957944" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Multiply_1942" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="node_MatMul_570" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_604">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="network.body.encoder.layer.8.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14959480" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="node_linear_48" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_48">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="node_Reshape_1165" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_43">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="Constant_992" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="node_transpose_33" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_33">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="node_Mul_607" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_641">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_1944" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="14961016" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Convert_1945" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Constant_1946" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="15108472" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Multiply_1947" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="node_MatMul_578" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_612">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="network.body.encoder.layer.8.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15110008" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="node_linear_49" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_49">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="node_Reshape_1168" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_44">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_999" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="node_transpose_34" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_34">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="node_Concat_601" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_635">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="node_Reshape_602" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_636">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Constant_1035" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="node_Transpose_603" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_637">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="node_Shape_594" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_628">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Broadcast_1027" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_1031" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="node_Slice_599" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_633">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="node_Slice_596" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_630">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="node_Slice_597" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_631">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="node_Concat_604" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_638">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="node_Reshape_605" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_639">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="node_Mul_609" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_643">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="node_MatMul_613" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_647">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="node_Add_614" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_648">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="node_Softmax_615" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_649">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="node_IsNaN_616" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_650">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="node_Where_617" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_651">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_1949" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="15111544" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Convert_1950" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Constant_1951" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="15259000" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Multiply_1952" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="node_MatMul_586" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_620">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="network.body.encoder.layer.8.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15260536" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="node_linear_50" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_50">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="node_Reshape_1171" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_45">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Constant_1006" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="node_transpose_35" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_35">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="node_scaled_dot_product_attention_8" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_8">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_1047" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="node_transpose_36" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_36">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="node_Reshape_1175" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_47">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_1954" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="15262072" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Convert_1955" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Constant_1956" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="15409528" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Multiply_1957" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="node_MatMul_630" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_664">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="network.body.encoder.layer.8.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15411064" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="node_linear_51" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_51">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="network.body.encoder.layer.8.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15412600" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="node_mul_151" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_151">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="node_add_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_19">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Range_1062" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="MVN_1063" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="network.body.encoder.layer.8.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15414136" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Multiply_1071" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="network.body.encoder.layer.8.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15415672" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="node_layer_norm_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_17">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_1959" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="15417208" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Convert_1960" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Constant_1961" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="16007032" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Multiply_1962" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="node_MatMul_632" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_668">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="network.body.encoder.layer.8.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="16013176" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="node_linear_52" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_52">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="node_gelu_8" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_8">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_1964" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="16019320" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Convert_1965" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_1966" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="16609144" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Multiply_1967" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="node_MatMul_634" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_670">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="network.body.encoder.layer.8.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16610680" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="node_linear_53" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_53">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="network.body.encoder.layer.8.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16612216" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.8.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="node_mul_152" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_152">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="node_add_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_20">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Range_1090" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="MVN_1091" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="network.body.encoder.layer.9.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16613752" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Multiply_1099" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="network.body.encoder.layer.9.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16615288" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="node_layer_norm_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_18">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_1969" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="16616824" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Convert_1970" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_1971" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="16764280" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Multiply_1972" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="node_MatMul_636" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_674">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="network.body.encoder.layer.9.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16765816" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="node_linear_54" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_54">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="node_Reshape_1178" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_48">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Constant_1106" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="node_transpose_37" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_37">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="node_Mul_673" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_711">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Constant_1974" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="16767352" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Convert_1975" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Constant_1976" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="16914808" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Multiply_1977" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="node_MatMul_644" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_682">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="network.body.encoder.layer.9.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16916344" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="node_linear_55" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_55">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="node_Reshape_1181" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_49">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Constant_1113" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="node_transpose_38" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_38">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="node_Concat_667" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_705">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="node_Reshape_668" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_706">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_1149" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="node_Transpose_669" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_707">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="node_Shape_660" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_698">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Broadcast_1141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Constant_1145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="node_Slice_665" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_703">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="node_Slice_662" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_700">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="node_Slice_663" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_701">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="node_Concat_670" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_708">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="node_Reshape_671" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_709">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="node_Mul_675" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_713">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="node_MatMul_679" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_717">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="node_Add_680" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_718">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="node_Softmax_681" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_719">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="node_IsNaN_682" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_720">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="node_Where_683" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_721">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_1979" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="16917880" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Convert_1980" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_1981" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="17065336" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Multiply_1982" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="node_MatMul_652" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_690">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="network.body.encoder.layer.9.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17066872" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="node_linear_56" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_56">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="node_Reshape_1184" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_50">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_1120" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="node_transpose_39" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_39">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="node_scaled_dot_product_attention_9" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_9">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_1161" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="node_transpose_40" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_40">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="node_Reshape_1188" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_52">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_1984" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="17068408" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Convert_1985" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_1986" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="17215864" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Multiply_1987" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="node_MatMul_696" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_734">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="network.body.encoder.layer.9.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17217400" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="node_linear_57" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_57">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="network.body.encoder.layer.9.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17218936" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="node_mul_167" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_167">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="node_add_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_21">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Range_1176" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="MVN_1177" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="network.body.encoder.layer.9.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17220472" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Multiply_1185" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="network.body.encoder.layer.9.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17222008" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="node_layer_norm_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_19">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Constant_1989" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="17223544" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Convert_1990" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_1991" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="17813368" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Multiply_1992" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="node_MatMul_698" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_738">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="network.body.encoder.layer.9.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="17819512" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="node_linear_58" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_58">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="node_gelu_9" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_9">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_1994" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="17825656" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Convert_1995" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Constant_1996" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="18415480" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Multiply_1997" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="node_MatMul_700" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_740">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="network.body.encoder.layer.9.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18417016" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="node_linear_59" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_59">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="network.body.encoder.layer.9.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18418552" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.9.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="node_mul_168" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_168">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="node_add_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_22">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Range_1204" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="MVN_1205" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="network.body.encoder.layer.10.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18420088" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Multiply_1213" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="network.body.encoder.layer.10.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18421624" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="node_layer_norm_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_20">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Constant_1999" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="18423160" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="Convert_2000" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_2001" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="18570616" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Multiply_2002" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="node_MatMul_702" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_744">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="network.body.encoder.layer.10.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18572152" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="node_linear_60" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_60">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="node_Reshape_1191" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_53">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_1220" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="node_transpose_41" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_41">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="node_Mul_739" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_781">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_2004" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="18573688" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Convert_2005" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="Constant_2006" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="18721144" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Multiply_2007" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="node_MatMul_710" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_752">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="network.body.encoder.layer.10.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18722680" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="node_linear_61" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_61">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="node_Reshape_1194" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_54">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_1227" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="node_transpose_42" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_42">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="node_Concat_733" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_775">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="node_Reshape_734" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_776">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Constant_1263" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="node_Transpose_735" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_777">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="node_Shape_726" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_768">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Broadcast_1255" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Constant_1259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="node_Slice_731" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_773">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="node_Slice_728" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_770">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="node_Slice_729" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_771">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="node_Concat_736" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_778">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="node_Reshape_737" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_779">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="node_Mul_741" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_783">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="node_MatMul_745" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_787">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="node_Add_746" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_788">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="node_Softmax_747" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_789">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="node_IsNaN_748" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_790">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="node_Where_749" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_791">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_2009" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="18724216" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Convert_2010" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Constant_2011" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="18871672" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="Multiply_2012" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="node_MatMul_718" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_760">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="network.body.encoder.layer.10.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18873208" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="node_linear_62" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_62">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="node_Reshape_1197" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_55">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Constant_1234" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="node_transpose_43" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_43">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="node_scaled_dot_product_attention_10" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_10">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Constant_1275" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="node_transpose_44" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_44">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="node_Reshape_1201" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_57">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Constant_2014" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="18874744" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Convert_2015" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="Constant_2016" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="19022200" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Multiply_2017" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="node_MatMul_762" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_804">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="network.body.encoder.layer.10.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="19023736" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="node_linear_63" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_63">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="network.body.encoder.layer.10.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="19025272" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="node_mul_183" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_183">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="node_add_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_23">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Range_1290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="MVN_1291" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="network.body.encoder.layer.10.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="19026808" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Multiply_1299" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="network.body.encoder.layer.10.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="19028344" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="node_layer_norm_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_21">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_2019" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="19029880" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Convert_2020" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Constant_2021" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="19619704" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Multiply_2022" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="node_MatMul_764" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_808">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="network.body.encoder.layer.10.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="19625848" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="node_linear_64" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_64">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="node_gelu_10" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_10">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Constant_2024" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="19631992" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Convert_2025" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="Constant_2026" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="20221816" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Multiply_2027" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="node_MatMul_766" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_810">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="network.body.encoder.layer.10.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20223352" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="node_linear_65" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_65">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="network.body.encoder.layer.10.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20224888" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.10.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="node_mul_184" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_184">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="node_add_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Range_1318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="MVN_1319" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="network.body.encoder.layer.11.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20226424" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="Multiply_1327" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="network.body.encoder.layer.11.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20227960" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="node_layer_norm_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_22">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Constant_2029" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="20229496" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Convert_2030" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_2031" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="20376952" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Multiply_2032" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="node_MatMul_768" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_814">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="network.body.encoder.layer.11.attention.q_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20378488" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.attention.q_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="node_linear_66" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_66">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="node_Reshape_1204" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_58">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="Constant_1334" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="node_transpose_45" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_45">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="node_Mul_805" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_851">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Constant_2034" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="20380024" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="Convert_2035" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Constant_2036" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="20527480" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="Multiply_2037" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="node_MatMul_776" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_822">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="network.body.encoder.layer.11.attention.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20529016" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.attention.k_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="node_linear_67" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_67">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="node_Reshape_1207" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_59">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="Constant_1341" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="node_transpose_46" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_46">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="node_Concat_799" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="660680" size="24" />
			<output>
				<port id="0" precision="I64" names="val_845">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="node_Reshape_800" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_846">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Constant_1377" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230496" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="node_Transpose_801" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_847">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="node_Shape_792" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_838">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Broadcast_1369" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="Constant_1373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="node_Slice_797" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_843">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="node_Slice_794" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660720" size="8" />
			<output>
				<port id="0" precision="I64" names="val_840">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="node_Slice_795" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="660728" size="8" />
			<output>
				<port id="0" precision="I64" names="val_841">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="node_Concat_802" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_848">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="node_Reshape_803" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_849">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="node_Mul_807" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_853">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="node_MatMul_811" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_857">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="node_Add_812" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_858">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="node_Softmax_813" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_859">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="node_IsNaN_814" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_860">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="node_Where_815" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_861">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="Constant_2039" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="20530552" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="Convert_2040" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="Constant_2041" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="20678008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Multiply_2042" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="node_MatMul_784" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_830">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="network.body.encoder.layer.11.attention.v_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20679544" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.attention.v_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="node_linear_68" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_68">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="node_Reshape_1210" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_60">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="Constant_1348" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="node_transpose_47" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_47">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="node_scaled_dot_product_attention_11" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>82</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_11">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Constant_1389" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="510112" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="node_transpose_48" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>82</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_48">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="node_Reshape_1214" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_62">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Constant_2044" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384" offset="20681080" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Convert_2045" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="Constant_2046" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="20828536" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="Multiply_2047" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="node_MatMul_828" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_874">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="network.body.encoder.layer.11.attention.o_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20830072" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.attention.o_proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="node_linear_69" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_69">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="network.body.encoder.layer.11.layer_scale1.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20831608" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.layer_scale1.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="node_mul_199" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_199">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="node_add_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_25">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="Range_1404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="MVN_1405" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="network.body.encoder.layer.11.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20833144" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Multiply_1413" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="network.body.encoder.layer.11.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20834680" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="node_layer_norm_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_23">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Constant_2049" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1536" offset="20836216" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="Convert_2050" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Constant_2051" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="21426040" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Multiply_2052" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="node_MatMul_830" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_878">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="network.body.encoder.layer.11.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="21432184" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="node_linear_70" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_70">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="node_gelu_11" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_11">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="Constant_2054" type="Const" version="opset1">
			<data element_type="i8" shape="1536, 384" offset="21438328" size="589824" />
			<output>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Convert_2055" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Constant_2056" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384" offset="22028152" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Multiply_2057" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="node_MatMul_832" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_880">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="network.body.encoder.layer.11.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="22029688" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="node_linear_71" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_71">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="network.body.encoder.layer.11.layer_scale2.lambda1" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="22031224" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.encoder.layer.11.layer_scale2.lambda1">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="node_mul_200" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_200">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="node_add_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_26">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Range_1432" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="356472" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="MVN_1433" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="network.body.layernorm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="22032760" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.layernorm.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Multiply_1441" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="network.body.layernorm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="22034296" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.body.layernorm.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="node_layer_norm_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_24">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="val_28" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1536" size="8" />
			<output>
				<port id="0" precision="I64" names="val_28" />
			</output>
		</layer>
		<layer id="1167" name="Constant_1463" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1168" name="node_select_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_1">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="val_900" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035832" size="8" />
			<output>
				<port id="0" precision="I64" names="val_900">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="node_slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>82</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_4">
					<dim>-1</dim>
					<dim>81</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="val_1087" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="22035840" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1087">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="node_Reshape_1218" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>81</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_63">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="val_1015" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="22035872" size="16" />
			<output>
				<port id="0" precision="I64" names="val_1015">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="node_mean" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="val_924" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035888" size="8" />
			<output>
				<port id="0" precision="I64" names="val_924">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="val_928" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035896" size="8" />
			<output>
				<port id="0" precision="I64" names="val_928">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="node_slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_6">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="val_939" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035904" size="8" />
			<output>
				<port id="0" precision="I64" names="val_939">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="val_943" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035912" size="8" />
			<output>
				<port id="0" precision="I64" names="val_943">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="node_slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_7">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>3</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="node_mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>3</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_1">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="val_961" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="22035920" size="8" />
			<output>
				<port id="0" precision="I64" names="val_961">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="node_slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_9">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="node_slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_10">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="node_mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_2">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="node_slice_12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_12">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Constant_1456" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="22035928" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="node_Transpose_946" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>9</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_996">
					<dim>9</dim>
					<dim>-1</dim>
					<dim>5</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="val_1001" type="Const" version="opset1">
			<data element_type="i64" shape="4, 1" offset="22035960" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1001">
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="node_GatherND_952" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>9</dim>
					<dim>-1</dim>
					<dim>5</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1002">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>5</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="Constant_1460" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="22035992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="node_index" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>5</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="node_mean_3" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mean_3">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="node_cat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="cat_1">
					<dim>-1</dim>
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="val_1025" type="Const" version="opset1">
			<data element_type="f32" shape="1920" offset="22036024" size="7680" />
			<output>
				<port id="0" precision="FP32" names="val_1025">
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="val_1029" type="Const" version="opset1">
			<data element_type="f32" shape="1920" offset="22043704" size="7680" />
			<output>
				<port id="0" precision="FP32" names="val_1029">
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="network.standardise.0.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="1920" offset="22051384" size="7680" />
			<output>
				<port id="0" precision="FP32" names="network.standardise.0.running_mean">
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="network.standardise.0.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="1920" offset="22059064" size="7680" />
			<output>
				<port id="0" precision="FP32" names="network.standardise.0.running_var">
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="node__native_batch_norm_legit_no_training__0" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1920</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1920</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1920</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1920</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1920</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="getitem">
					<dim>-1</dim>
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Constant_2059" type="Const" version="opset1">
			<data element_type="i8" shape="16, 1920" offset="22066744" size="30720" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Convert_2060" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="Constant_2061" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1" offset="22097464" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Multiply_2062" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="node_linear_72/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1920</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1920</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Constant_1478" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="22097528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1206" name="Multiply_1481" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="Multiply_1482" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="22097532" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="node_linear_72" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_72">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="scalar_tensor_default" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="22097596" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default" />
			</output>
		</layer>
		<layer id="1210" name="node_mul_202" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_202">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="cat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1920</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_2">
					<dim>-1</dim>
					<dim>1936</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="cat_2/sink_port_0" type="Result" version="opset1" output_names="cat_2">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1936</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="3" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="4" />
		<edge from-layer="7" from-port="5" to-layer="9" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="79" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="1186" to-port="4" />
		<edge from-layer="8" from-port="0" to-layer="1186" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="1184" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1183" to-port="4" />
		<edge from-layer="8" from-port="0" to-layer="1183" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1180" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1177" to-port="4" />
		<edge from-layer="8" from-port="0" to-layer="1177" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1170" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="1170" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="1170" to-port="4" />
		<edge from-layer="8" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="9" from-port="3" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="19" from-port="1" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="998" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="894" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="1013" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="827" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="60" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="70" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="729" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="1101" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="822" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="915" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="171" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="450" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="264" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="70" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="1008" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="636" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="543" to-port="2" />
		<edge from-layer="68" from-port="0" to-layer="70" to-port="3" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="4" />
		<edge from-layer="70" from-port="5" to-layer="73" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="73" from-port="3" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="3" />
		<edge from-layer="79" from-port="4" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="2" />
		<edge from-layer="83" from-port="3" to-layer="736" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="550" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="364" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="457" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="1015" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="178" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="1108" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="829" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="643" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="84" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="922" to-port="1" />
		<edge from-layer="83" from-port="3" to-layer="271" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="1" to-layer="87" to-port="2" />
		<edge from-layer="85" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="3" to-layer="98" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="939" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="136" from-port="2" to-layer="205" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="142" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="142" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="163" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="171" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="171" to-port="3" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="4" />
		<edge from-layer="171" from-port="5" to-layer="174" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="2" />
		<edge from-layer="174" from-port="3" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="2" />
		<edge from-layer="179" from-port="1" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="3" to-layer="192" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="197" from-port="1" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="224" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="2" to-layer="298" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="246" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="256" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="264" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="264" to-port="3" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="4" />
		<edge from-layer="264" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="267" from-port="3" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="272" from-port="1" to-layer="274" to-port="2" />
		<edge from-layer="272" from-port="1" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="3" to-layer="285" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="391" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="349" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="354" from-port="1" to-layer="357" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="3" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="4" />
		<edge from-layer="357" from-port="5" to-layer="360" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="2" />
		<edge from-layer="360" from-port="3" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="367" to-port="2" />
		<edge from-layer="366" from-port="1" to-layer="367" to-port="0" />
		<edge from-layer="367" from-port="3" to-layer="378" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="1" to-layer="401" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="421" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="421" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="432" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="442" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="450" to-port="3" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="4" />
		<edge from-layer="450" from-port="5" to-layer="453" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="2" />
		<edge from-layer="453" from-port="3" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="460" to-port="2" />
		<edge from-layer="459" from-port="1" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="3" to-layer="471" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="474" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="502" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="2" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="518" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="543" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="543" to-port="3" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="4" />
		<edge from-layer="543" from-port="5" to-layer="546" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="2" />
		<edge from-layer="546" from-port="3" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="551" from-port="1" to-layer="553" to-port="2" />
		<edge from-layer="551" from-port="1" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="3" to-layer="564" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="596" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="601" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="1" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="636" to-port="3" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="4" />
		<edge from-layer="636" from-port="5" to-layer="639" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="2" />
		<edge from-layer="639" from-port="3" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="644" from-port="1" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="1" to-layer="646" to-port="2" />
		<edge from-layer="645" from-port="1" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="3" to-layer="657" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="1" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="694" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="689" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="1" to-layer="688" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="702" from-port="1" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="1" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="729" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="729" to-port="3" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="4" />
		<edge from-layer="729" from-port="5" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="2" />
		<edge from-layer="732" from-port="3" to-layer="733" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="737" from-port="1" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="1" to-layer="739" to-port="2" />
		<edge from-layer="738" from-port="1" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="3" to-layer="750" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="743" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="773" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="777" from-port="1" to-layer="782" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="793" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="793" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="828" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="814" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="819" from-port="1" to-layer="822" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="822" to-port="3" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="4" />
		<edge from-layer="822" from-port="5" to-layer="825" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="2" />
		<edge from-layer="825" from-port="3" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="2" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="829" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="1" to-layer="831" to-port="0" />
		<edge from-layer="830" from-port="1" to-layer="832" to-port="2" />
		<edge from-layer="831" from-port="1" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="3" to-layer="843" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="840" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="850" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="880" to-port="1" />
		<edge from-layer="857" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="0" />
		<edge from-layer="864" from-port="1" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="875" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="1" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="949" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="1" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="0" />
		<edge from-layer="899" from-port="1" to-layer="901" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="907" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="915" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="915" to-port="3" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="4" />
		<edge from-layer="915" from-port="5" to-layer="918" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="917" from-port="0" to-layer="918" to-port="2" />
		<edge from-layer="918" from-port="3" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="925" to-port="2" />
		<edge from-layer="924" from-port="1" to-layer="925" to-port="0" />
		<edge from-layer="925" from-port="3" to-layer="936" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="0" />
		<edge from-layer="927" from-port="1" to-layer="929" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="932" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="0" />
		<edge from-layer="949" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="949" from-port="2" to-layer="973" to-port="1" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="1" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="968" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="971" from-port="0" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="973" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="973" from-port="2" to-layer="1042" to-port="1" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="987" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="990" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="994" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1003" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1005" from-port="1" to-layer="1008" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1008" to-port="3" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="4" />
		<edge from-layer="1008" from-port="5" to-layer="1011" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="1010" from-port="0" to-layer="1011" to-port="2" />
		<edge from-layer="1011" from-port="3" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1018" to-port="2" />
		<edge from-layer="1017" from-port="1" to-layer="1018" to-port="0" />
		<edge from-layer="1018" from-port="3" to-layer="1029" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1025" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1027" from-port="0" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1037" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1034" from-port="1" to-layer="1036" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1037" to-port="1" />
		<edge from-layer="1037" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="2" to-layer="1066" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1050" from-port="1" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1061" to-port="0" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="0" />
		<edge from-layer="1058" from-port="1" to-layer="1060" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1066" to-port="0" />
		<edge from-layer="1066" from-port="2" to-layer="1135" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="1072" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1076" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="0" />
		<edge from-layer="1083" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="0" />
		<edge from-layer="1085" from-port="1" to-layer="1087" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1093" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1093" to-port="1" />
		<edge from-layer="1093" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1093" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1097" to-port="0" />
		<edge from-layer="1096" from-port="0" to-layer="1097" to-port="1" />
		<edge from-layer="1097" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1098" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1099" from-port="0" to-layer="1101" to-port="3" />
		<edge from-layer="1100" from-port="0" to-layer="1101" to-port="4" />
		<edge from-layer="1101" from-port="5" to-layer="1104" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="1103" from-port="0" to-layer="1104" to-port="2" />
		<edge from-layer="1104" from-port="3" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1106" from-port="2" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1111" to-port="2" />
		<edge from-layer="1109" from-port="1" to-layer="1110" to-port="0" />
		<edge from-layer="1110" from-port="1" to-layer="1111" to-port="0" />
		<edge from-layer="1111" from-port="3" to-layer="1122" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="0" />
		<edge from-layer="1113" from-port="1" to-layer="1115" to-port="0" />
		<edge from-layer="1114" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1124" to-port="1" />
		<edge from-layer="1124" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1125" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="1127" from-port="1" to-layer="1129" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1159" to-port="1" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1140" from-port="0" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="0" />
		<edge from-layer="1143" from-port="1" to-layer="1145" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1145" to-port="1" />
		<edge from-layer="1145" from-port="2" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1147" from-port="0" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1149" from-port="1" to-layer="1154" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1153" to-port="0" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1158" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1159" to-port="0" />
		<edge from-layer="1159" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1161" to-port="1" />
		<edge from-layer="1161" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1162" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1168" to-port="0" />
		<edge from-layer="1165" from-port="2" to-layer="1170" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1168" to-port="1" />
		<edge from-layer="1167" from-port="0" to-layer="1168" to-port="2" />
		<edge from-layer="1168" from-port="3" to-layer="1194" to-port="0" />
		<edge from-layer="1169" from-port="0" to-layer="1170" to-port="2" />
		<edge from-layer="1170" from-port="5" to-layer="1172" to-port="0" />
		<edge from-layer="1171" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1172" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1185" to-port="1" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="1173" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="1173" from-port="0" to-layer="1193" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1194" to-port="1" />
		<edge from-layer="1175" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="1175" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="1175" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="1176" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="1176" from-port="0" to-layer="1177" to-port="2" />
		<edge from-layer="1177" from-port="5" to-layer="1180" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1184" to-port="2" />
		<edge from-layer="1178" from-port="0" to-layer="1186" to-port="2" />
		<edge from-layer="1178" from-port="0" to-layer="1180" to-port="2" />
		<edge from-layer="1179" from-port="0" to-layer="1184" to-port="4" />
		<edge from-layer="1179" from-port="0" to-layer="1180" to-port="4" />
		<edge from-layer="1180" from-port="5" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="2" to-layer="1194" to-port="2" />
		<edge from-layer="1182" from-port="0" to-layer="1183" to-port="2" />
		<edge from-layer="1183" from-port="5" to-layer="1184" to-port="0" />
		<edge from-layer="1184" from-port="5" to-layer="1185" to-port="0" />
		<edge from-layer="1185" from-port="2" to-layer="1194" to-port="3" />
		<edge from-layer="1186" from-port="5" to-layer="1188" to-port="0" />
		<edge from-layer="1187" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1190" to-port="0" />
		<edge from-layer="1189" from-port="0" to-layer="1190" to-port="1" />
		<edge from-layer="1190" from-port="2" to-layer="1192" to-port="0" />
		<edge from-layer="1191" from-port="0" to-layer="1192" to-port="1" />
		<edge from-layer="1192" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1193" from-port="2" to-layer="1194" to-port="4" />
		<edge from-layer="1194" from-port="5" to-layer="1199" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1199" to-port="1" />
		<edge from-layer="1196" from-port="0" to-layer="1199" to-port="2" />
		<edge from-layer="1197" from-port="0" to-layer="1199" to-port="3" />
		<edge from-layer="1198" from-port="0" to-layer="1199" to-port="4" />
		<edge from-layer="1199" from-port="5" to-layer="1204" to-port="0" />
		<edge from-layer="1199" from-port="5" to-layer="1211" to-port="1" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="0" />
		<edge from-layer="1201" from-port="1" to-layer="1203" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1203" to-port="1" />
		<edge from-layer="1203" from-port="2" to-layer="1204" to-port="1" />
		<edge from-layer="1204" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1210" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1210" to-port="1" />
		<edge from-layer="1210" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1211" from-port="2" to-layer="1212" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
