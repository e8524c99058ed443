package mapfile

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"strings"
)

// points is a polygon or a polyline.
type points []point

func (p *points) UnmarshalXML(d *xml.Decoder, e xml.StartElement) error {
	for pair := range strings.FieldsSeq(attribute(e, "points")) {
		var corner point
		if _, err := fmt.Sscanf(pair, "%g,%g", &corner.X, &corner.Y); err != nil {
			return fmt.Errorf("%.40q is not a point", pair)
		}
		*p = append(*p, corner)
	}
	return d.Skip()
}

// properties holds the values of custom properties as text.
type properties map[string]string

func (p *properties) UnmarshalXML(d *xml.Decoder, e xml.StartElement) error {
	var all struct {
		Property []struct {
			Name    string     `xml:"name,attr"`
			Value   string     `xml:"value,attr"`
			Text    string     `xml:",chardata"`
			Members properties `xml:"properties"`
		} `xml:"property"`
	}
	err := d.DecodeElement(&all, &e)
	*p = properties{}
	for _, one := range all.Property {
		(*p)[one.Name] = cmp.Or(one.Value, one.Text)
		if one.Members != nil {
			members := map[string]any{}
			for name, value := range one.Members {
				if members[name] = value; json.Valid([]byte(value)) {
					members[name] = json.RawMessage(value)
				}
			}
			text, _ := json.Marshal(members) // text and valid JSON cannot fail
			(*p)[one.Name] = string(text)
		}
	}
	return err
}

// UnmarshalJSON reads a list, or the plain object of Tiled before 1.2.
func (p *properties) UnmarshalJSON(data []byte) error {
	*p = properties{}
	if data[0] == '{' {
		var old map[string]jsonText
		err := json.Unmarshal(data, &old)
		for name, value := range old {
			(*p)[name] = string(value)
		}
		return err
	}
	w := newWalker(data)
	return w.list(func() error {
		var name, value jsonText
		err := w.object(fields{"name": &name, "value": &value})
		(*p)[string(name)] = string(value)
		return err
	})()
}

// merged returns properties of which the later override the earlier.
func merged(layers ...properties) properties {
	all := properties{}
	for _, p := range layers {
		maps.Copy(all, p)
	}
	return all
}

// UnmarshalXML notes that there is such an element.
func (p *present) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return d.Skip()
}
